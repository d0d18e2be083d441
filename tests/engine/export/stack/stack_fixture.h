// A filled-in fixture for the stack example. $STACK_FAULT gives the stack a fault.
#pragma once

#include <cstdlib>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

struct Stack {
    const std::string fault = std::getenv("STACK_FAULT");
    std::vector<int> items;
    bool wasCleared = false;

    void push(int item)
    {
        if (items.size() < 10)
            items.push_back(item);
        else if (fault != "overflows")
            throw std::overflow_error("the stack is full");
    }

    void clear()
    {
        items.resize(fault == "keeps" && items.size() == 10 ? 1 : 0);
        wasCleared = fault == "remembers";
    }
};

class StackFixture {
public:
    using Values = std::map<std::string, std::string>;

    struct Unfilled {
        const char *method;
    };

    int argument = 0;

    static std::unique_ptr<StackFixture> start_empty() { return std::make_unique<StackFixture>(); }

    bool push4() { return push(4, 0); }
    bool push6() { return push(6, 4); }
    bool pop4() { return pop(4, 4); }
    bool pop6() { return pop(6, 10); }

    void clear()
    {
        if (empty())
            throw std::logic_error("there is nothing to clear");
        m_stack.clear();
    }

    bool empty() const { return m_stack.items.empty(); }
    bool loaded() const { return m_stack.items.size() == 4; }
    bool full() const { return m_stack.items.size() == 10; }
    bool invariant() const { return m_stack.items.size() <= 10; }
    std::string observe() const
    {
        return std::to_string(m_stack.items.size()) + (m_stack.wasCleared ? "!" : "");
    }

private:
    /// A stack could take four more when loaded, which the model does not allow.
    bool push(int count, std::size_t size)
    {
        if (m_stack.items.size() != size && !full())
            return false;
        while (count-- > 0)
            m_stack.push(1);
        return true;
    }

    bool pop(std::size_t count, std::size_t size)
    {
        if (m_stack.items.size() != size)
            return false;
        m_stack.items.resize(size - count);
        return true;
    }

    Stack m_stack;
};
