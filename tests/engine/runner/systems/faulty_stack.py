"""A stack with the fault that STACK_FAULT names. A comment marks the line that a report should give."""

import os
import time

FAULT = os.environ["STACK_FAULT"]


class Stack:
    def __init__(self):
        self._items = []
        self._capacity = 10

    def push(self, item):
        print('{"reply":"raised"}')
        if FAULT != "lost" or len(self._items) < 9:
            self._items.append(item)

    def pop(self):
        if FAULT == "crash" and len(self._items) == 10:
            os.abort()  # crash
        if FAULT == "raise" and len(self._items) == 1:
            raise IndexError("off by one")  # raise
        return self._items.pop()

    def clear(self):
        if FAULT == "hang" and len(self._items) == 10:
            time.sleep(600)  # hang
        del self._items[1 if FAULT == "left" else 0:]
        self._capacity = 2 if FAULT == "stale" else 10

    def empty(self):  # left
        return not self._items

    def loaded(self):
        return len(self._items) == 4

    def full(self):  # lost
        return len(self._items) == 10

    def invariant(self):
        assert len(self._items) <= self._capacity  # stale
