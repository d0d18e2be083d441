// A stack for stack.pathwise:
//     c++ -I../adapters stack.cpp -o stack && pathwise-cli run stack.pathwise --adapter ./stack
#include "pathwise_adapter.h"

class Stack {
public:
    static constexpr size_t capacity = 10;

    void push(int item)
    {
        if (m_items.size() == capacity)
            throw std::length_error("the stack is full");
        m_items.push_back(item);
    }

    int pop()
    {
        if (m_items.empty())
            throw std::out_of_range("the stack is empty");
        const int item = m_items.back();
        m_items.pop_back();
        return item;
    }

    void clear() { m_items.clear(); }
    [[nodiscard]] size_t size() const { return m_items.size(); }
    [[nodiscard]] std::vector<int> items() const { return m_items; }

private:
    std::vector<int> m_items;
};

int main()
{
    return pathwise_adapter::Adapter<Stack>("Stack")
        .method("push", &Stack::push)
        .method("pop", &Stack::pop)
        .method("clear", &Stack::clear)
        .method("observe", &Stack::items)
        // A method named like a state checks that state.
        .method("empty", [](Stack &stack) { return stack.size() == 0; })
        .method("loaded", [](Stack &stack) { return stack.size() == 4; })
        .method("full", [](Stack &stack) { return stack.size() == Stack::capacity; })
        .method("invariant", [](Stack &stack) { return stack.size() <= Stack::capacity; })
        .serve();
}
