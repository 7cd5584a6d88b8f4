"""Expressions that yield numbers."""

import expressions
from cxx import dependent, order, sorts, traits, values, variadics
from cxx.context import Context
from cxx.features import Feature
from scope import Code


def shown(context: Context) -> Code:
    sort = sorts.NODE if context.has(Feature.CASTS, Feature.DEPENDENT) and context.chance(0.3) else context.some_sort()
    return context.showing(sort, values.value(context, sort))


def number(context: Context) -> Code:
    if context.depth <= 0:
        return expressions.pure(context)
    has = context.has
    return context.choose(
        {
            lambda context: expressions.number(context.inner()): 1,
            shown: 4,
            dependent.number: 12 * has(Feature.DEPENDENT),
            traits.number: 8 * has(Feature.TRAITS),
            variadics.number: 8 * has(Feature.VARIADICS),
            order.number: 10 * has(Feature.ORDER),
        }
    )
