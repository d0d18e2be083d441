import java.util.ArrayDeque;
import java.util.Deque;

/** A stack for stack.pathwise: pathwise-cli run stack.pathwise --java Stack.java */
public class Stack {
    private static final int CAPACITY = 10;

    protected final Deque<Integer> items = new ArrayDeque<>();

    public void push(int item) {
        if (full())
            throw new IllegalStateException("the stack is full");
        items.push(item);
    }

    public int pop() {
        return items.pop();
    }

    public void clear() {
        items.clear();
    }

    // A method named like a state checks that state.
    public boolean empty() {
        return items.isEmpty();
    }

    public boolean loaded() {
        return items.size() == 4;
    }

    public boolean full() {
        return items.size() == CAPACITY;
    }

    public boolean invariant() {
        return items.size() <= CAPACITY;
    }
}
