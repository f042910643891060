"""English and French. Text is kept as data until a `Voice` says it, so nothing else needs a language."""

from sheepwidgets.words.catalogue import Catalogue as Catalogue
from sheepwidgets.words.catalogue import Phrase as Phrase
from sheepwidgets.words.numbers import Mean as Mean
from sheepwidgets.words.numbers import Precise as Precise
from sheepwidgets.words.numbers import Probability as Probability
from sheepwidgets.words.numbers import Whole as Whole
from sheepwidgets.words.numbers import signed as signed
from sheepwidgets.words.voice import LANGUAGES as LANGUAGES
from sheepwidgets.words.voice import NOTATIONS as NOTATIONS
from sheepwidgets.words.voice import Capital as Capital
from sheepwidgets.words.voice import Joined as Joined
from sheepwidgets.words.voice import Listed as Listed
from sheepwidgets.words.voice import Refusal as Refusal
from sheepwidgets.words.voice import Text as Text
from sheepwidgets.words.voice import Verbatim as Verbatim
from sheepwidgets.words.voice import Voice as Voice
from sheepwidgets.words.voice import Who as Who
from sheepwidgets.words.voice import clipped as clipped
from sheepwidgets.words.voice import language as language
