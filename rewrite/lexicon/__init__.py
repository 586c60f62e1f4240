"""WordNet, FrameNet and word frequencies, as functions and as attachments for rules. See docs/lexicon.md."""

from collections.abc import Callable
from typing import Any

from rewrite import package
from rewrite.lexicon import (
    framenet,
    labelling,
    morphology,
    relations,
    senses,
    similarity,
    spelling,
    sumo,
    usage,
    verbocean,
    wordnet,
)
from rewrite.lexicon.framenet import frame_names, role_names

__all__ = ["ATTACHMENTS", "fingerprint", "frame_names", "role_names"]

_FUNCTIONS: tuple[Callable[..., Any], ...] = (
    morphology.base_form,
    morphology.gerund,
    usage.frequency,
    usage.idf,
    usage.pos_share,
    usage.subcategorisation,
    relations.hypernym,
    relations.instance,
    relations.is_a,
    relations.kind_of,
    relations.known,
    relations.located_in,
    relations.multiword,
    relations.share_below,
    relations.sisters,
    relations.synonym,
    *(relations.one_step(relation) for relation in wordnet.POINTERS if relation not in wordnet.UPWARD),
    similarity.jiang_conrath_similarity,
    similarity.lin_similarity,
    similarity.path_similarity,
    spelling.initial_of,
    spelling.same_stem,
    spelling.spelled_alike,
    wordnet.first_sense,
    wordnet.sense_hypernym,
    wordnet.sense_link,
    wordnet.sense_supersense,
    wordnet.sense_word,
    wordnet.supersense,
    wordnet.word_sense,
    framenet.evokes,
    framenet.frame_relation,
    framenet.frame_role,
    framenet.role_mapping,
    labelling.has_several_frames,
    labelling.likeliest_frame,
    labelling.likeliest_role,
    labelling.sole_frame,
    senses.commonest_sense,
    senses.sense_in_frame,
    verbocean.verb_relation,
)
ATTACHMENTS = {function.__name__: function for function in _FUNCTIONS}


def fingerprint() -> str:
    """A hash that changes when the lexicon's contents do, or the SUMO and VerbOcean files in use."""
    return package.fingerprint() + sumo.digest() + verbocean.digest()
