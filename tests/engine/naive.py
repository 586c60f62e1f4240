"""The language's meaning, as directly as it can be put: no plan, no index, no generated code."""

import operator

from rewrite.language import syntax
from rewrite.language.syntax import Variable, variables
from rewrite.language.terms import highest_node, number, order, signature

OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class Unsettled(Exception):
    pass


def is_number(*values):
    return all(type(value) in (int, float) for value in values)


def build(term, env):
    if isinstance(term, syntax.Operation):
        left, right = build(term.left, env), build(term.right, env)
        if not is_number(left, right) or (term.operator, right) == ("/", 0):
            return None
        return number(float(f"{OPERATORS[term.operator](left, right):.15g}"))
    return tuple(build(part, env) for part in term) if type(term) is tuple else env.get(term, term)


def unify(term, value, env):
    if env is None or value is None:
        return None
    if isinstance(term, Variable):
        return {**env, term: value} if env.get(term, value) == value and value in (term.among or [value]) else None
    if isinstance(term, syntax.OpenList):
        size = len(term.items) + 1
        if type(value) is not tuple:
            return None
        return unify(term.tail, ("[]", *value[size:]), unify(("[]", *term.items), value[:size], env))
    if type(term) is tuple and type(value) is tuple and len(term) == len(value):
        for part, other in zip(term, value, strict=True):
            env = unify(part, other, env)
        return env
    return env if (build(term, env) if isinstance(term, syntax.Operation) else term) == value else None


def flatten(left):
    if not left:
        return [[]]
    first = left[0]
    heads = [flat for one in first.branches for flat in flatten(one)] if hasattr(first, "branches") else [[first]]
    return [head + rest for head in heads for rest in flatten(left[1:])]


class Machine:
    """Runs patterns first, then `member`, aggregates and guards in written order, then negations."""

    def __init__(self, program, facts):
        self.static = {fact for facts in program.statics.values() for fact in facts}
        self.facts, self.counts = set(facts), {}
        self.top = max(map(highest_node, self.facts | self.static), default=0)
        for step in program.steps:
            if isinstance(step, syntax.Rule):
                self.run(step, {})
            else:
                self.counts[step.name] = self.measure(step.function, step.keys, step.left, {}) or 0

    def solve(self, conditions, env, eaten):
        if not conditions:
            yield env, eaten
            return
        one, *rest = conditions
        if isinstance(one, syntax.Pattern):
            eats = not one.kept and eaten is not None and signature(one.term) not in set(map(signature, self.static))
            for fact in self.facts | self.static:
                if (new := unify(one.term, fact, env)) is not None and not (eats and fact in eaten):
                    yield from self.solve(rest, new, [*eaten, fact] if eats else eaten)
            return
        for new in self.test(one, env):
            if new is not None:
                yield from self.solve(rest, new, eaten)

    def test(self, one, env):
        if isinstance(one, syntax.Negation):
            return [] if self.matches(one.body, env, None) else [env]
        if isinstance(one, syntax.Aggregate):
            return [unify(one.result, self.measure(one.function, one.keys, one.body, env), env)]
        if isinstance(one, syntax.Call):
            items = build(one.term[2], env)
            is_list = type(items) is tuple and items[0] == "[]"
            return [unify(one.term[1], item, env) for item in set(items[1:])] if is_list else []
        if one.operator == "=":
            return [unify(one.left, build(one.right, env), env)]
        left, right = build(one.left, env), build(one.right, env)
        if one.operator == "!=":
            return [env] if None not in (left, right) and left != right else []
        return [env] if is_number(left, right) and ORDERINGS[one.operator](left, right) else []

    def matches(self, left, env, eaten):
        rank = {syntax.Pattern: 0, syntax.Negation: 2}
        branches = [sorted(branch, key=lambda one: rank.get(type(one), 1)) for branch in flatten(left)]
        found = [match for branch in branches for match in self.solve(branch, env, eaten)]
        return sorted(found, key=lambda match: [order(match[0].get(variable)) for variable in variables(left)])

    def measure(self, function, keys, left, env):
        rows = {build(keys, found) for found, _ in self.matches(left, env, None)}
        values = [row[0] for row in rows if is_number(row[0])]
        if function == "list":
            return "[]", *sorted((row[0] for row in rows), key=order)
        if function in ("count", "sum"):
            return len(rows) if function == "count" else number(round(sum(values), 9))
        return {"max": max, "min": min}[function](values, default=None)

    def run(self, rule, outer):
        for _ in range(8):
            before, matches, made = self.facts, self.matches(rule.left, outer, []), set()
            for env, _ in matches:
                for variable in variables(rule.right):
                    if variable not in env:
                        self.top += 1
                        env = {**env, variable: ("var", self.top)}
                made |= {build(literal.term, env) for literal in rule.right}
            self.facts = before - {fact for _, eaten in matches for fact in eaten} | made
            if len(self.facts) > 60:
                break
            for env, _ in matches if rule.inner else []:
                self.run(rule.inner, env)
            if rule.arrow != "*=>" or self.facts == before:
                return
        raise Unsettled
