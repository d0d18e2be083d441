"""A stack for stack.pathwise: pathwise-cli run stack.pathwise --python stack.py:Stack"""

CAPACITY = 10


class Stack:
    def __init__(self) -> None:
        self._items: list[int] = []

    def push(self, item: int) -> None:
        if self.full():
            raise OverflowError("the stack is full")
        self._items.append(item)

    def pop(self) -> int:
        return self._items.pop()

    def clear(self) -> None:
        self._items.clear()

    # A method named like a state checks that state.
    def empty(self) -> bool:
        return not self._items

    def loaded(self) -> bool:
        return len(self._items) == 4

    def full(self) -> bool:
        return len(self._items) == CAPACITY

    def invariant(self) -> bool:
        return len(self._items) <= CAPACITY
