"""A filled-in fixture for the stack example. $STACK_FAULT gives the stack a fault."""

import os

FAULT = os.environ["STACK_FAULT"]


class Stack:
    def __init__(self):
        self.items = []
        self.was_cleared = False

    def push(self, item):
        if len(self.items) == 10:
            if FAULT == "overflows":
                return
            raise OverflowError("the stack is full")
        self.items.append(item)

    def clear(self):
        del self.items[FAULT == "keeps" and len(self.items) == 10:]
        self.was_cleared = FAULT == "remembers"


class StackFixture:
    def __init__(self):
        self.stack = Stack()

    @classmethod
    def start_empty(cls):
        return cls()

    def push(self, count, size):
        """A stack could take four more when loaded, which the model does not allow."""
        if len(self.stack.items) not in (size, 10):
            return False
        for _ in range(count):
            self.stack.push(1)

    def pop(self, count, size):
        if len(self.stack.items) != size:
            return False
        for _ in range(count):
            self.stack.items.pop()

    def push4(self):
        return self.push(4, 0)

    def push6(self):
        return self.push(6, 4)

    def pop4(self):
        return self.pop(4, 4)

    def pop6(self):
        return self.pop(6, 10)

    def clear(self):
        return bool(self.stack.items) and self.stack.clear()

    def empty(self):
        return self.stack.items == []

    def loaded(self):
        return len(self.stack.items) == 4

    def full(self):
        assert len(self.stack.items) == 10

    def invariant(self):
        return len(self.stack.items) <= 10

    def observe(self):
        return vars(self.stack)
