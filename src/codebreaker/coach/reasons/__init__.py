"""The short arguments that the coach can make. Each kind's docstring is an example of it."""

from codebreaker.coach.reasons import comparisons, elimination, places, totals

EASIEST_FIRST = (
    totals.scored_nothing,
    totals.all_one_color,
    totals.every_peg_scored,
    elimination.last_color_for_a_position,
    elimination.last_positions_for_a_color,
    totals.only_these_could_score,
    totals.total_explained,
    places.nothing_exact,
    elimination.code_is_full,
    totals.needed_for_the_total,
    places.present_and_not_misplaced,
    places.neither_exact_nor_misplaced,
    totals.room_for_untried,
    elimination.too_few_other_colors,
    places.only_these_could_be_exact,
    places.exact_explained,
    places.nothing_misplaced,
    comparisons.traded_colors,
    comparisons.changed_positions,
    comparisons.counted_twice,
    totals.more_pegs_than_scored,
)
