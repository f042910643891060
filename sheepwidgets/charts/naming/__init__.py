"""Events, variables, values and experiments in words."""

from sheepwidgets.charts.naming.questions import experiment_name as experiment_name
from sheepwidgets.charts.naming.questions import given_name as given_name
from sheepwidgets.charts.naming.questions import name_of as name_of
from sheepwidgets.charts.naming.questions import node_name as node_name
from sheepwidgets.charts.naming.readings import position_name as position_name
from sheepwidgets.charts.naming.values import WORDS as WORDS
from sheepwidgets.charts.naming.values import art_for as art_for
from sheepwidgets.charts.naming.values import is_game as is_game
from sheepwidgets.charts.naming.values import item_look as item_look
from sheepwidgets.charts.naming.values import looks_of as looks_of
from sheepwidgets.charts.naming.values import value_look as value_look
from sheepwidgets.charts.naming.values import value_name as value_name
