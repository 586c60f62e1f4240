import pytest

TREEBANK = """\
# newdoc
# sent_id = one
# text = Ana didn't buy oats and Ben rye.
1 Ana Ana PROPN NNP Number=Sing 4 nsubj 4:nsubj _
2-3 didn't _ _ _ _ _ _ _ _
2 did do AUX VBD Tense=Past|Mood=Ind 4 aux 4:aux _
3 n't not PART RB _ 4 advmod 4:advmod _
4 buy buy VERB VB VerbForm=Inf 0 root 0:root Z=1|A
5 oats oat NOUN NNS Number=Plur 4 obj 4:obj _
6 and and CCONJ CC _ 7 cc 7.1:cc _
7 Ben Ben PROPN NNP Number=Sing 4 conj 7.1:nsubj _
7.1 buy buy VERB VB _ _ _ 4:conj:and CopyOf=4
8 rye rye NOUN NN Number=Sing 7 orphan 7.1:obj SpaceAfter=No
9 . . PUNCT . _ 4 punct 4:punct _

# sent_id = two
1 Zoë Zoë PROPN NNP Number=Sing 2 nsubj _ _
2 buys buy VERB VBZ Person=3 0 root _ _
3 old old ADJ JJ _ 5 amod _ _
4 red red ADJ JJ _ 5 amod _ _
5 =carts cart NOUN NNS PronType=Int,Rel 2 obj _ _

# sent_id = three
1 Sold sell VERB VBN _ 0 root _ _
2 was be AUX VBD _ 1 aux:pass _ SpaceAfter=No
3 _ _ SYM _ _ 1 punct _ _

"""

AMR = """\
# A bank of two graphs.

# ::id a.1 ::checked
# ::snt Ana does not want to sell 6 carts.
(w / want-01 :polarity -
    :ARG0 (p / person :name (n / name :op1 "Ana (the \\"elder\\")"))
    :ARG1 (s / sell-01~e.5
        :ARG0 p
        :ARG1 (c / cart :quant 6)))

# ::id a.2
(c / cart :ARG1-of (b / buy-01) :consist-of (w / wood))
"""


@pytest.fixture
def treebank(write):
    """The text of t.conllu."""
    text = "".join(line if line.startswith("#") else line.replace(" ", "\t") for line in TREEBANK.splitlines(True))
    write("t.conllu", text)
    return text


@pytest.fixture
def amr(write):
    """The text of b.amr."""
    write("b.amr", AMR)
    return AMR
