"""Which of the last few slots of time had movement, as a number's bits. The latest is lowest."""


def with_movement(slots: int, later: int, touched: int, kept: int) -> int:
    """Move on by `later` slots, mark the last `touched` of them, and forget all but `kept`."""
    moved_on, marks = slots << min(later, kept), (1 << min(touched, kept)) - 1
    return (moved_on | marks) % (1 << kept)
