"""Tells what a phrase asks for, from example phrases and keyword rules."""

from ._detector import Detector
from ._errors import IntentlyError, ModelError, Problem, ProjectError
from ._record import Candidate, Choice, Detection, Entity, Fallback, Match, MissingSlot, Suggestion, Unread

__all__ = [
    "Candidate",
    "Choice",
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
    "Suggestion",
    "Unread",
]
