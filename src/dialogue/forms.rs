//! What the project says about each request: its slots, and whether it must be confirmed.

use super::heard::Change;
use crate::config::{Catalogue, Intent, Project, Prompts};
use crate::record::{Entity, Match};
use crate::rules::{Rulebook, Slot, summarise};
use crate::text::words_of;

#[derive(Clone, Copy)]
pub struct Forms<'a> {
    pub project: &'a Project,
    pub catalogue: &'a Catalogue,
    pub rulebook: &'a Rulebook,
    /// The project's, and the built-in ones for the rest.
    pub prompts: &'a Prompts,
}

impl<'a> Forms<'a> {
    pub(super) fn intent(&self, found: &Match) -> &'a Intent {
        &self.catalogue[self.catalogue.id(&found.name)]
    }

    pub(super) fn slots(&self, found: &Match) -> &'a [Slot] {
        self.rulebook.slots.of(self.catalogue.id(&found.name))
    }

    /// The error says which of the two is gone.
    pub(super) fn slot(&self, intent: &str, name: &str) -> Result<&'a Slot, String> {
        let id = self.catalogue.find(intent).ok_or_else(|| format!("there is no intent `{intent}`"))?;
        let found = self.rulebook.slots.of(id).iter().find(|slot| slot.name == name);
        found.ok_or_else(|| format!("`{intent}` has no slot `{name}`"))
    }

    /// Whether it may run as it is.
    pub(super) fn is_ready(&self, found: &Match) -> bool {
        found.missing.is_empty() && !self.intent(found).needs_confirming()
    }

    /// Takes out what [`revive`](Self::revive) puts back.
    pub(super) fn strip(found: &mut Match) {
        found.slots.clear();
        found.arguments.clear();
        found.missing.clear();
        found.domain = None;
        found.params = None;
        found.reply = None;
        found.dangerous = false;
    }

    /// Gives a remembered match what the project says today, so that no state can pass off params or an action.
    pub(super) fn revive(&self, found: &mut Match) -> Result<(), String> {
        let id = self.catalogue.find(&found.name).ok_or_else(|| format!("there is no intent `{}`", found.name))?;
        for entity in found.entities.iter().chain(&found.excluded) {
            self.slot(&found.name, &entity.slot)?;
        }
        let intent = &self.catalogue[id];
        let rules = &self.project.rules.intent_rules;
        let is_of_a_rule =
            |action: &String| rules.iter().any(|rule| rule.name == intent.name && rule.action == *action);
        found.action = found.action.take().filter(is_of_a_rule).or_else(|| intent.action.clone());
        found.domain.clone_from(&intent.domain);
        found.params.clone_from(&intent.entry.params);
        found.dangerous = intent.dangerous;
        self.summarise(found);
        Ok(())
    }

    /// Tells whether any argument changed. A value that is replaced or refused goes to `excluded`.
    pub fn apply(&self, found: &mut Match, change: &Change) -> bool {
        let is_many = |name: &str| self.slot(&found.name, name).is_ok_and(|slot| slot.is_many);
        let is_among =
            |all: &[Entity], it: &Entity| all.iter().any(|other| other.slot == it.slot && other.value == it.value);
        // "Olives, not ham" swaps one of several values.
        let keeps_others =
            |slot: &str| is_many(slot) && (change.adds || change.refused.iter().any(|it| it.slot == slot));
        let is_replaced =
            |old: &Entity| change.wanted.iter().any(|new| new.slot == old.slot) && !keeps_others(&old.slot);
        let (gone, mut kept): (Vec<Entity>, Vec<Entity>) =
            found.entities.iter().cloned().partition(|old| is_replaced(old) || is_among(&change.refused, old));
        kept.extend(Vec::from_iter(change.wanted.iter().filter(|new| !is_among(&kept, new)).cloned()));
        for entity in change.refused.iter().chain(&gone) {
            if !is_among(&found.excluded, entity) {
                found.excluded.push(entity.clone());
            }
        }
        found.excluded.retain(|it| !is_among(&kept, it));
        // "In the attic" is read once "attic" is a value, but "20 minutes" is not read as a count of 20.
        let is_read = |words: &str| change.wanted.iter().any(|it| words_of(words).ends_with(&words_of(&it.text)));
        found.unread.retain(|unread| !is_read(&unread.text));
        found.entities = kept;
        let before = std::mem::take(&mut found.arguments);
        self.summarise(found);
        before != found.arguments
    }

    /// One match for each value of the slots that hold one but have several. Those must all have as many.
    pub fn split(&self, found: Match) -> Vec<Match> {
        let count = |slot: &Slot| found.entities.iter().filter(|it| it.slot == slot.name).count();
        let repeated = Vec::from_iter(self.slots(&found).iter().filter(|slot| !slot.is_many && count(slot) > 1));
        let Some(total) = repeated.first().map(|slot| count(slot)) else { return vec![found] };
        if repeated.iter().any(|slot| count(slot) != total) {
            return vec![found];
        }
        let nth = |place: usize| {
            let mut own = found.clone();
            for slot in &repeated {
                let mut places = 0..;
                own.entities.retain(|it| it.slot != slot.name || places.next() == Some(place));
            }
            self.summarise(&mut own);
            own
        };
        (0..total).map(nth).collect()
    }

    pub(super) fn clear(&self, found: &mut Match, slot: &str) {
        found.entities.retain(|entity| entity.slot != slot);
        self.summarise(found);
    }

    fn summarise(&self, found: &mut Match) {
        summarise(found, self.slots(found), &self.intent(found).entry.reply);
    }
}
