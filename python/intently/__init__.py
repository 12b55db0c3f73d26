"""Tells what a phrase asks for, from example phrases and keyword rules."""

from ._detector import Conversation, Detector
from ._errors import IntentlyError, ModelError, Problem, ProjectError
from ._record import (
    Candidate,
    Choice,
    Detection,
    Entity,
    Fallback,
    Match,
    MissingSlot,
    Question,
    Suggestion,
    Turn,
    Unread,
)

__all__ = [
    "Candidate",
    "Choice",
    "Conversation",
    "Detection",
    "Detector",
    "Entity",
    "Fallback",
    "IntentlyError",
    "Match",
    "MissingSlot",
    "ModelError",
    "Problem",
    "ProjectError",
    "Question",
    "Suggestion",
    "Turn",
    "Unread",
]
