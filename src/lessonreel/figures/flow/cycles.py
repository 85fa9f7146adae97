"""What a chart is as a whole: a cycle, a chain, or something with loops in it."""

from lessonreel.figures.flow.chart import Chart

_MOST_STEPS = 20_000


def _following(chart: Chart) -> dict[str, list[str]]:
    following: dict[str, list[str]] = {name: [] for name in chart.ends}
    for edge in chart.edges:
        following[edge.start].append(edge.end)
    return following


def cycle_of(chart: Chart) -> list[str]:
    """Names the stages in order, if the chart is one cycle and whatever directly joins it.

    A loop with a decision that leads out of it is a procedure, and no cycle.
    """
    if chart.groups or any(edge.start == edge.end for edge in chart.edges):
        return []
    cycle = _longest_cycle(chart)
    others = {node.name for node in chart.nodes} - set(cycle)
    if others:
        ends = [{edge.start, edge.end} for edge in chart.edges]
        is_procedure = any(node.shape == "diamond" for node in chart.nodes)
        are_joined = others <= set().union(*ends) and not any(pair <= others for pair in ends)
        if is_procedure or not are_joined or len(cycle) < max(3, len(others)):
            return []
    return cycle


def _longest_cycle(chart: Chart) -> list[str]:
    """Searches for a bounded time, which only a dense tangle uses up."""
    following = _following(chart)
    longest: list[str] = []
    waiting = [[node.name] for node in reversed(chart.nodes)]
    for _ in range(_MOST_STEPS):
        if not waiting or len(longest) == len(chart.nodes):
            break
        path = waiting.pop()
        if path[0] in following[path[-1]] and len(path) > len(longest):
            longest = path
        waiting += ([*path, name] for name in reversed(following[path[-1]]) if name not in path)
    return longest


def chain_of(chart: Chart) -> list[str]:
    """Names the nodes in order, if each leads only to the next."""
    following, ends = _following(chart), {edge.end for edge in chart.edges}
    chain = [node.name for node in chart.nodes if node.name not in ends]
    if chart.groups or len(chain) != 1 or len(chart.edges) != len(chart.nodes) - 1:
        return []
    while len(following[chain[-1]]) == 1:
        chain += following[chain[-1]]
    return chain if len(chain) == len(chart.nodes) else []


def returning_edges(chart: Chart) -> set[str]:
    """Names the edges that lead back to an earlier step."""
    found: set[str] = set()
    seen: set[str] = set()

    def follow(path: list[str]) -> None:
        seen.add(path[-1])
        for edge in chart.edges:
            if edge.start == path[-1] and edge.end in path:
                found.add(edge.name)
            elif edge.start == path[-1] and edge.end not in seen:
                follow([*path, edge.end])

    ends = {edge.end for edge in chart.edges}
    for name in sorted(chart.ends, key=lambda name: name in ends):
        if name not in seen:
            follow([name])
    return found
