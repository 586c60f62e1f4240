"""Train the frame and role models, run the Detour, and write rewrite/lexicon/data/frame_models.db.

The models learn from FrameNet's training documents and a sample of its exemplars, as the shipped rules analyse them.
"""

from collections import Counter
from collections.abc import Iterator

from choice_model import NOTHING, Choice, fit
from detour import detour_table
from frame_examples import Analyser, Graph, corpus_arguments
from framenet_corpus import Annotation, documents, exemplars, sample
from lexicon_tables import write_tables

from rewrite.lexicon.labelling import frame_cues, has_several_frames, role_cues

EXEMPLARS = 24
EXEMPLAR_IMPORTANCE = 0.5


def frame_choices(graph: Graph, annotation: Annotation, *, exemplar: bool) -> Iterator[Choice]:
    """Exemplars were picked to show each frame, however rare. A cue of their own keeps that out of the priors."""
    if has_several_frames(annotation.lemma, annotation.pos):
        cues = frame_cues(graph.context(graph.target(annotation)))
        cues = sorted(cue or "exemplar" for cue in cues) if exemplar else sorted(cues)
        yield Choice(f"{annotation.lemma} {annotation.pos}", tuple(cues), annotation.frame)


def role_choices(graph: Graph, annotation: Annotation) -> Iterator[Choice]:
    node = graph.target(annotation)
    if node is None or annotation.roles is None:
        return
    roles = {head: role for role, heads in graph.fillers(annotation).items() for head in heads if head}
    for way, label, other in graph.links[node]:
        cues = role_cues(graph.words[node], graph.categories[node], way, label, *graph.describe(other))
        yield Choice(
            annotation.frame, tuple(cues), roles.get(other) or roles.get(graph.first_conjuncts.get(other), NOTHING)
        )


def main() -> None:
    parser = corpus_arguments(__doc__)
    parser.add_argument("--exemplars", type=int, default=EXEMPLARS, help="the most sentences for one lexical unit")
    arguments = parser.parse_args()
    parts = documents(arguments.framenet, arguments.split)
    extra = sample(exemplars(arguments.framenet, parts), arguments.exemplars)
    analyser = Analyser(arguments.cache)
    frames: Counter[Choice] = Counter()
    roles: Counter[Choice] = Counter()
    for sentences, importance in (parts["train"], 1.0), (extra, EXEMPLAR_IMPORTANCE):
        for graph, annotation in analyser.annotations(sentences):
            for choice in frame_choices(graph, annotation, exemplar=sentences is extra):
                frames[choice] += importance
            for choice in role_choices(graph, annotation):
                roles[choice] += importance
    models = {"frame": fit(frames, penalty=0.3, least=0.2), "role": fit(roles, penalty=0.3, least=0.5)}
    write_tables("frame_models", {**models, "detour": detour_table()})


if __name__ == "__main__":
    main()
