//! Compares the source with the message ids, in both directions.
//!
//! The type of `name` in `t!("prefix" / name)` is not known without compiling, so it is inferred: it is the enum, of
//! the same game or of the shared code, whose variants best match the ids that start with `prefix`. Where `name`
//! is a string, only the existence of some message with that prefix is checked.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use crate::{
    enums::{NamedEnum, Variant},
    source_index::{Lookup, SourceIndex},
};

type Ids<'a> = BTreeSet<&'a str>;

/// The lookups that have the same prefix, and what their messages match.
struct PrefixGroup<'a> {
    prefix: &'a str,
    lookups: Vec<&'a Lookup>,
    /// The rest of each id that starts with the prefix and a hyphen.
    suffixes: Ids<'a>,
    /// The inferred types of the lookups' names. Empty if those are strings.
    enums: Vec<&'a NamedEnum>,
}

impl<'a> PrefixGroup<'a> {
    fn new(index: &'a SourceIndex, ids: &Ids<'a>, lookups: Vec<&'a Lookup>) -> Self {
        let prefix = lookups[0].id.as_str();
        let suffixes = ids.iter().filter_map(|id| id.strip_prefix(prefix)?.strip_prefix('-')).collect();
        let mut group = Self { prefix, lookups, suffixes, enums: Vec::new() };
        group.infer_enums(index);
        group
    }

    /// Repeatedly selects the enum that matches the most suffixes not yet matched.
    ///
    /// To exclude coincidences, it must have a message for more than half of the variants that reach a lookup. The
    /// first enum may instead have exactly half, or match a suffix that no string literal could produce.
    fn infer_enums(&mut self, index: &'a SourceIndex) {
        let scopes = index.iter_visible_scopes(&self.lookups[0].scope);
        let is_literal = |suffix: &str| {
            let id = format!("{}-{suffix}", self.prefix);
            scopes.clone().any(|scope| scope.literals.contains(suffix) || scope.literals.contains(&id))
        };
        let mut unmatched = self.suffixes.clone();
        loop {
            let candidates = scopes.clone().flat_map(|scope| &scope.enums).filter_map(|candidate| {
                let suffixes = candidate.variants.iter().map(|variant| variant.suffix.as_str());
                let matches: Vec<_> = suffixes.filter(|suffix| unmatched.contains(suffix)).collect();
                if matches.is_empty() {
                    return None;
                }
                let missing_count = self.list_missing_variants(candidate).len();
                let is_only_source = !matches.iter().all(|suffix| is_literal(suffix));
                let is_plausible = matches.len() > missing_count
                    || self.enums.is_empty() && (matches.len() == missing_count || is_only_source);
                is_plausible.then_some((candidate, matches, missing_count))
            });
            let best =
                candidates.max_by_key(|(_, matches, missing_count)| (matches.len(), Reverse(*missing_count)));
            let Some((best, matches, _)) = best else { return };
            unmatched.retain(|suffix| !matches.contains(suffix));
            self.enums.push(best);
        }
    }

    fn count_variant_messages(&self) -> usize {
        let variants = self.enums.iter().flat_map(|owner| &owner.variants);
        variants.filter(|variant| self.suffixes.contains(variant.suffix.as_str())).count()
    }

    fn describe_missing_messages(&self) -> Vec<String> {
        let (prefix, count) = (self.prefix, self.count_variant_messages());
        let mut lines = Vec::from_iter(
            self.suffixes.is_empty().then(|| format!("{}: {prefix}-*", self.lookups[0].position)),
        );
        for owner @ NamedEnum { name, .. } in &self.enums {
            for (Variant { identifier, suffix }, Lookup { position, .. }) in self.list_missing_variants(owner)
            {
                lines.push(format!(
                    "{position}: {prefix}-{suffix}, for {name}::{identifier} ({count} present)"
                ));
            }
        }
        lines
    }

    /// Returns each variant of `owner` that has no message, with a lookup that it reaches.
    fn list_missing_variants(&self, owner: &'a NamedEnum) -> Vec<(&'a Variant, &'a Lookup)> {
        let missing =
            owner.variants.iter().filter(|variant| !self.suffixes.contains(variant.suffix.as_str()));
        let find_lookup = |variant| self.lookups.iter().find(|lookup| lookup.is_reached_by(owner, variant));
        missing.filter_map(|variant| Some((variant, *find_lookup(variant)?))).collect()
    }
}

fn list_prefix_groups<'a>(index: &'a SourceIndex, ids: &Ids<'a>) -> Vec<PrefixGroup<'a>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for lookup in index.lookups.iter().filter(|lookup| lookup.is_prefix) {
        groups.entry((&lookup.id, &lookup.scope)).or_default().push(lookup);
    }
    groups.into_values().map(|lookups| PrefixGroup::new(index, ids, lookups)).collect()
}

/// Returns a line for each message that a lookup needs and `ids` lacks.
///
/// Each of `partial_prefixes`, a game's module and a number of messages, exempts one prefix of that game with exactly
/// that many messages for variants from having one for every variant.
pub fn find_missing_messages(
    index: &SourceIndex,
    ids: &Ids,
    partial_prefixes: &[(&str, usize)],
) -> Vec<String> {
    let missing =
        index.lookups.iter().filter(|lookup| !lookup.is_prefix && !ids.contains(lookup.id.as_str()));
    let mut failures: Vec<_> = missing.map(|lookup| format!("{}: {}", lookup.position, lookup.id)).collect();
    let mut incomplete_groups = BTreeMap::<_, Vec<_>>::new();
    for group in list_prefix_groups(index, ids) {
        let lines = group.describe_missing_messages();
        if !lines.is_empty() {
            let key = (group.lookups[0].scope.as_str(), group.count_variant_messages());
            incomplete_groups.entry(key).or_default().push(lines);
        }
    }
    for (key, groups) in incomplete_groups {
        if groups.len() > partial_prefixes.iter().filter(|exemption| **exemption == key).count() {
            failures.extend(groups.concat());
        }
    }
    failures
}

/// Returns each of `ids` that no string literal, lookup or format string can produce.
pub fn find_unused_messages<'a>(index: &SourceIndex, ids: &Ids<'a>) -> Vec<&'a str> {
    let mut unused_ids = ids.clone();
    for group in list_prefix_groups(index, ids) {
        let literals = index.iter_visible_scopes(&group.lookups[0].scope).flat_map(|scope| &scope.literals);
        let variants = group.enums.iter().flat_map(|owner| &owner.variants);
        for suffix in literals.chain(variants.map(|variant| &variant.suffix)) {
            unused_ids.remove(format!("{}-{suffix}", group.prefix).as_str());
        }
    }
    for name in index.scopes.keys() {
        let scopes = index.iter_visible_scopes(name);
        let literals: Ids = scopes.clone().flat_map(|scope| &scope.literals).map(String::as_str).collect();
        let variants = scopes.flat_map(|scope| &scope.enums).flat_map(|owner| &owner.variants);
        let values =
            variants.map(|variant| variant.suffix.as_str()).chain(literals.iter().copied()).collect();
        let templates = literals.iter().filter(|literal| is_id_template(literal));
        // The shared code formats a prefix as `{}-group`, and passes the name separately.
        let prefix_templates = templates.clone().filter(|template| template.starts_with('{'));
        let templates: Vec<_> = templates
            .map(ToString::to_string)
            .chain(prefix_templates.map(|template| format!("{template}-{{}}")))
            .collect();
        unused_ids.retain(|id| {
            !literals.contains(id)
                && !templates.iter().any(|template| matches_template(id, template, &values))
        });
    }
    Vec::from_iter(unused_ids)
}

/// Returns whether `literal` is a format string that is specific enough to be a message id, such as `cr-ending-{}`
/// or `{prefix}-about`. Strings such as `cr-{}` and `{}-{}` would match nearly any id.
fn is_id_template(literal: &str) -> bool {
    let parts: Vec<_> = literal.split('-').collect();
    let fixed_count = parts.iter().filter(|part| !part.contains('{')).count();
    (1..parts.len()).contains(&fixed_count) && (parts.len() > 2 || literal.starts_with('{'))
}

/// Returns whether `id` is `template` with each placeholder replaced by a number or one of `values`.
fn matches_template(id: &str, template: &str, values: &Ids) -> bool {
    let Some((fixed, rest)) = template.split_once('{') else { return id == template };
    let (Some(id), Some((_, rest))) = (id.strip_prefix(fixed), rest.split_once('}')) else { return false };
    (1..=id.len()).filter_map(|length| id.split_at_checked(length)).any(|(value, id)| {
        (values.contains(value) || value.parse::<u32>().is_ok()) && matches_template(id, rest, values)
    })
}
