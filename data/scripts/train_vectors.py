"""Train resources/vectors/: the word vectors, the senses' keys and the network between them.

    python train_vectors.py NLTK_DATA FOLDER SEMCOR.conllu TEXT.txt [--into FOLDER]

FOLDER has the output of encode_wordnet.py. The network learns two things at once: to choose the
tagged sense in SemCor, and to tell which noun stood in a place of the untagged text. A tenth
of SemCor's documents and of the placed words are kept back and scored.
"""

import argparse
from pathlib import Path

import nltk
import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import torch
import vector_examples as examples
import vector_space
from nltk.corpus import wordnet
from torch import nn
from torch.nn import functional

from pysem.models.senses import kernels, network
from pysem.models.senses.text import KINDS
from pysem.models.vectors import FOLDER
from pysem.parsing.batch import PARTS_OF_SPEECH

HIDDEN = 128
PRIOR_POWER = 0.7
SPREAD = 3  # the standard deviation of a stored number, which then takes under four bits
# Where a kind's topmost concept is not named like the kind.
TOPS = {"body": "body_part.n.01", "time": "time_period.n.01", "quantity": "measure.n.02"}


class Model(nn.Module):
    def __init__(self, space: vector_space.Space, words: np.ndarray, kinds: np.ndarray) -> None:
        super().__init__()
        size = words.shape[1]
        self.words, self.kinds = torch.tensor(words), torch.tensor(kinds)
        self.descriptions = torch.tensor(space.descriptions)
        start = [0.4, 0.1, 0.1, 0.5, 0.2, 0.2, 0.2, 0.2, 0.2, 0.2, 0.3]
        self.mix = nn.Parameter(torch.tensor([start, start]))
        self.turn = nn.Parameter(torch.zeros(size, size))
        self.to_hidden = nn.Parameter(torch.randn(size, HIDDEN) * 0.01)
        self.of_kind = nn.Parameter(torch.zeros(kinds.max() + 1, HIDDEN))
        self.own = nn.Embedding.from_pretrained(
            torch.zeros(len(space.synsets), size), freeze=False, sparse=True
        )
        self.projection = nn.Parameter(torch.randn(size, HIDDEN) * 0.3)
        self.cues = nn.Parameter(
            torch.randn(1 + len(PARTS_OF_SPEECH) + examples.CUES, HIDDEN) * 0.2
        )
        self.gates = nn.Parameter(torch.randn(len(kernels.BESIDE) + 2 * len(KINDS), HIDDEN) * 0.5)
        self.edges = nn.Parameter(torch.zeros(len(kernels.BESIDE), HIDDEN))
        self.shapes = nn.Parameter(torch.zeros(4, HIDDEN))
        self.scales = nn.Parameter(torch.tensor([0.8, 0.4, 1.0]))

    def keys(self, synsets: torch.Tensor, is_tagged: bool = True) -> torch.Tensor:
        """Only tagged text moves a single concept's key."""
        each, places = torch.unique(synsets, return_inverse=True)
        mixed = torch.einsum("nad,ka->knd", self.descriptions[each], self.mix)
        for_words, for_hidden = functional.normalize(mixed, dim=-1) + (is_tagged and self.own(each))
        for_words = 10 * self.scales[0] * (for_words + 0.1 * for_words @ self.turn)
        for_hidden = for_hidden @ self.to_hidden + 0.1 * self.of_kind[self.kinds[each]]
        return functional.embedding(places, torch.cat([for_words, for_hidden], 1))

    def hidden(self, uses: examples.Uses) -> torch.Tensor:
        """As kernels.hidden_layer."""
        read = self.words[uses.rows] @ self.projection + functional.embedding(uses.cues, self.cues)
        is_there = (uses.cues > 0).float()
        gated = read * functional.embedding(uses.slots, self.gates) * is_there[..., None]
        edges = (1 - is_there[:, : len(self.edges)]) @ self.edges
        return functional.relu(gated.sum(1) + edges + self.shapes[uses.shapes])

    def query(self, uses: examples.Uses, own_weight: torch.Tensor | float) -> torch.Tensor:
        words = uses.near.float() + uses.wide.float() + own_weight * self.words[uses.own]
        return functional.dropout(torch.cat([words, self.hidden(uses)], 1), 0.2, self.training)

    def choose(self, tagged: examples.Tagged, batch: torch.Tensor) -> torch.Tensor:
        """The log-probability of each sense of each use."""
        counts = tagged.counts[batch]
        use, sense = torch.nonzero(counts).T
        queries = self.query(tagged.uses.at(batch), self.scales[1])
        scores = (self.keys(tagged.senses[batch][use, sense]) * queries[use]).sum(1)
        logs = (PRIOR_POWER * counts.log()).index_put((use, sense), scores, accumulate=True)
        return logs.log_softmax(1)

    def guess(self, untagged: examples.Tagged, batch: torch.Tensor) -> torch.Tensor:
        """How well each noun of the batch fits the place of each."""
        shares = functional.normalize(untagged.counts[batch], p=1)[..., None]
        nouns = (self.keys(untagged.senses[batch], False) * shares).sum(1)
        return self.scales[2] * self.query(untagged.uses.at(batch), 0) @ nouns.T


def train(model: Model, tagged, chances, untagged, steps: int) -> None:
    shared = [weights for name, weights in model.named_parameters() if name != "own.weight"]
    optimisers = [
        torch.optim.AdamW(shared, 0.003, weight_decay=0.02),
        torch.optim.SGD(model.own.parameters(), 360 / steps),
    ]
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(each, lambda step: min(1, 2 - 2 * step / steps))
        for each in optimisers
    ]
    for batch in torch.multinomial(chances, steps * 64, replacement=True).view(steps, -1):
        logs = model.choose(tagged, batch).masked_fill(~tagged.is_right[batch], -1e4)
        fits = model.guess(untagged, torch.randint(len(untagged.counts), (256,)))
        loss = functional.cross_entropy(fits, torch.arange(256)) - logs.logsumexp(1).mean() / 2
        model.zero_grad()
        loss.backward()
        for stepper in (*optimisers, *schedules):
            stepper.step()
    model.eval()


def train_kinds(model: Model, placed: examples.Placed, is_held: torch.Tensor) -> list[np.ndarray]:
    """Softmax regression from a word's mean use, and from its spelling, to its broad kind."""
    with torch.no_grad():
        batches = torch.arange(len(placed.words)).split(20_000)
        hidden = torch.cat([model.hidden(placed.uses.at(batch)) for batch in batches])
        each = torch.cat([placed.uses.near.float(), hidden], 1)
        sums = torch.zeros(len(placed.kinds), each.shape[1]).index_add(0, placed.words, each)
        by_use = sums / (torch.bincount(placed.words)[:, None] + network.UNSEEN_USES)
    # Each word is learnt twice, once as if its spelling said nothing.
    blank = placed.spelling.clone()
    blank[:, :-2] = 0
    inputs = [torch.cat([by_use, spelling], 1) for spelling in (blank, placed.spelling)]
    weights = torch.zeros(inputs[0].shape[1], placed.kinds.shape[1], requires_grad=True)
    costs = torch.tensor([0.5] * vector_space.DIMENSIONS + [4] * HIDDEN + [1] * blank.shape[1])[
        :, None
    ]
    optimiser = torch.optim.LBFGS([weights], max_iter=150, line_search_fn="strong_wolfe")
    learnt, kinds = (
        torch.cat([own[~is_held] for own in inputs]),
        placed.kinds[~is_held].repeat(2, 1),
    )

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        total = functional.cross_entropy(learnt @ weights, kinds, reduction="sum")
        (total := (total + (costs * weights**2).sum()) / len(kinds)).backward()
        return total

    optimiser.step(loss)
    for is_name, name in enumerate(("nouns", "names")):
        scored = is_held & (placed.kinds.max(1).values > 0.99) & (blank[:, -1] == is_name)
        for own, how in zip(inputs, ("uses", "uses and spelling"), strict=True):
            is_right = (own[scored] @ weights).argmax(1) == placed.kinds[scored].argmax(1)
            if len(is_right):
                print(f"kind of {len(is_right)} {name}, by {how}: {is_right.float().mean():.3f}")
    return np.vsplit(weights.detach().numpy(), [by_use.shape[1]])


def write(path: Path, codes: np.ndarray, **columns: object) -> None:
    data = pa.py_buffer(codes.round().clip(-127, 127).astype(np.int8))
    vector = pa.Array.from_buffers(pa.binary(codes.shape[1]), len(codes), [None, data])
    table = pa.table({**columns, "vector": vector})
    pq.write_table(table, path, compression="zstd", compression_level=1, use_dictionary=False)


def write_words(space: vector_space.Space, folder: Path) -> None:
    """Without inflected forms, since words are looked up by their lemmas."""
    lemmas = set(wordnet.all_lemma_names())
    rows = [at for at, word in enumerate(space.words) if word in lemmas or not wordnet.morphy(word)]
    codes = space.word_vectors[rows] * SPREAD / space.word_vectors.std()
    words = [space.words[row] for row in rows]
    write(folder / "words.parquet", codes, word=words, rate=np.int32(space.rates[rows].round()))


def noun_kinds(space: vector_space.Space) -> tuple[np.ndarray, np.ndarray]:
    """Each synset's lexicographer file, and whether it is one of the few that stand for a file."""
    files = [wordnet.synset(name).lexname() for name in space.synsets]
    names = sorted({file for file in files if file.startswith("noun.")})
    kinds = np.array([names.index(file) if file in names else 0 for file in files])
    is_top = np.zeros(len(kinds), bool)
    for kind, name in enumerate(file.removeprefix("noun.") for file in names):
        named = [s.name() for s in wordnet.synsets(name, "n") if s.lexname() == "noun.Tops"]
        if name != "Tops":
            top = space.synsets.index(TOPS.get(name) or named[0])
            kinds[top], is_top[top] = kind, True
    return kinds, is_top


@torch.no_grad()
def write_concepts(model: Model, space, is_top: np.ndarray, folder: Path) -> np.ndarray:
    """Only a sense of an ambiguous noun needs a key. Returns the scale of each dimension."""
    nouns = sorted(wordnet.all_synsets("n"), key=lambda synset: synset.offset())
    row_of = {name: row for row, name in enumerate(space.synsets)}
    rows = torch.tensor([row_of[synset.name()] for synset in nouns])
    has_key = np.array(
        [any(len(wordnet.lemmas(w, "n")) > 1 for w in s.lemma_names()) for s in nouns]
    )
    keys = model.keys(rows).numpy()
    keys = (keys - keys[has_key].mean(0)) * has_key[:, None]
    scales = keys[has_key].std(0) / SPREAD
    offsets = np.int32([synset.offset() for synset in nouns])
    facts = {"kind": np.int8(model.kinds[rows]), "is_top": is_top[rows], "has_key": has_key}
    write(folder / "concepts.parquet", keys / scales, wordnet_offset=offsets, **facts)
    return scales


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    for name in ("nltk_data", "folder", "semcor", "text"):
        options.add_argument(name, type=Path)
    options.add_argument("--into", type=Path, default=FOLDER)
    options.add_argument("--steps", type=int, default=6000)
    args = options.parse_args()
    nltk.data.path.insert(0, str(args.nltk_data))
    torch.manual_seed(0)
    args.into.mkdir(exist_ok=True)

    space = vector_space.build(args.folder)
    write_words(space, args.into)
    kinds, is_top = noun_kinds(space)
    read = examples.read(args.folder, args.into, args.semcor, args.text, space.synsets, kinds)
    model = Model(space, read.words, kinds)
    is_held = read.tagged.documents % 10 == 0
    train(model, read.tagged, read.tagged.chances * ~is_held, read.untagged, args.steps)
    held, is_right = torch.nonzero(is_held)[:, 0], read.tagged.is_right
    guesses = {"prior": read.tagged.counts[held], "network": model.choose(read.tagged, held)}
    for how, logs in guesses.items():
        accuracy = is_right[held, logs.argmax(1)].float().mean()
        print(f"{len(held)} senses, by the {how}: {accuracy:.3f}")
    is_held = torch.arange(len(read.placed.kinds)) % 10 == 0
    by_use, by_spelling = train_kinds(model, read.placed, is_held)
    layer = {
        name: getattr(model, name).detach() for name in ("projection", *network.Layer._fields[1:])
    }
    np.savez_compressed(
        args.into / "network.npz",
        **layer,
        cue_words=read.cues,
        key_scales=write_concepts(model, space, is_top, args.into),
        kinds_by_use=by_use,
        kinds_by_spelling=by_spelling,
    )


if __name__ == "__main__":
    main()
