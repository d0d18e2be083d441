// A filled-in fixture for the stack example. $STACK_FAULT gives the stack a fault.
import java.util.ArrayList;
import java.util.List;

public class StackFixture {
    private static final class Stack {
        final String fault = System.getenv("STACK_FAULT");
        final List<Integer> items = new ArrayList<>();
        boolean wasCleared;

        void push(int item) {
            if (items.size() < 10) {
                items.add(item);
            } else if (!fault.equals("overflows")) {
                throw new IllegalStateException("the stack is full");
            }
        }

        void clear() {
            items.subList(fault.equals("keeps") && items.size() == 10 ? 1 : 0, items.size()).clear();
            wasCleared = fault.equals("remembers");
        }
    }

    public int argument;
    private final Stack stack = new Stack();

    public static StackFixture start_empty() { return new StackFixture(); }

    public boolean push4() { return push(4, 0); }
    public boolean push6() { return push(6, 4); }
    public boolean pop4() { return pop(4, 4); }
    public boolean pop6() { return pop(6, 10); }

    public void clear() {
        if (empty()) {
            throw new IllegalStateException("there is nothing to clear");
        }
        stack.clear();
    }

    public boolean empty() { return stack.items.isEmpty(); }
    public boolean loaded() { return stack.items.size() == 4; }
    public boolean full() { return stack.items.size() == 10; }
    public boolean invariant() { return stack.items.size() <= 10; }
    public Object observe() { return List.of(List.copyOf(stack.items), stack.wasCleared); }
    public void dispose() { }

    /** A stack could take four more when loaded, which the model does not allow. */
    private boolean push(int count, int size) {
        if (stack.items.size() != size && !full()) {
            return false;
        }
        for (int pushed = 0; pushed < count; pushed++) {
            stack.push(1);
        }
        return true;
    }

    private boolean pop(int count, int size) {
        if (stack.items.size() != size) {
            return false;
        }
        stack.items.subList(size - count, size).clear();
        return true;
    }
}
