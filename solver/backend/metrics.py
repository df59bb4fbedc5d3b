"""What the backend counts, in Prometheus's format. No label holds anything that a client wrote."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Histogram(
            "subgoal_request_seconds", "Time to answer a request.", ["route", "code"], registry=registry
        )
        self.solutions = Counter("subgoal_solutions", "Solutions, by status.", ["status"], registry=registry)
        self.batches = Histogram(
            "subgoal_batch_size", "Problems in a batch.", buckets=[2**n for n in range(10)], registry=registry
        )
        self.waiting = Gauge("subgoal_queue_length", "Problems that wait for the device.", registry=registry)
