/** A stack with the fault that STACK_FAULT names. A comment marks the line that a report should give. */
public class FaultyStack {
    private static final String FAULT = System.getenv("STACK_FAULT");

    private int size;
    private int capacity = 10;

    public void push(int item) {
        System.out.println("{\"reply\":\"raised\"}");
        if (!FAULT.equals("lost") || size < 9)
            size++;
    }

    public void pop() {
        if (FAULT.equals("crash") && size == 10)
            Runtime.getRuntime().halt(3);
        if (FAULT.equals("raise") && size == 1)
            throw new IllegalStateException("off by one"); // raise
        size--;
    }

    public void clear() throws InterruptedException {
        if (FAULT.equals("hang") && size == 10)
            Thread.sleep(600_000); // hang
        size = FAULT.equals("left") ? 1 : 0;
        capacity = FAULT.equals("stale") ? 2 : 10;
    }

    public boolean empty() {
        return size == 0; // left
    }

    public boolean loaded() {
        return size == 4;
    }

    public boolean full() {
        return size == 10; // lost
    }

    public void invariant() {
        assert size <= capacity; // stale
    }
}
