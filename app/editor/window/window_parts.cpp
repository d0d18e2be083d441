#include "app/editor/window/window_parts.h"

#include "app/editor/widgets/controls.h"
#include "app/editor/window/main_window.h"
#include "model/tr.h"

namespace pathwise {

namespace {

// TEMPORARY: goes when both pages are in the list below.
class BlankPage : public Page {
public:
    QString title() const override { return "Blank"; }
    QString iconName() const override { return "file"; }
    QWidget *createToolbar() override { return new QWidget; }
    QList<QAction *> menuActions(Menu) const override { return {}; }
    void perform(Command) override {}
    QList<Findable> findables() const override { return {}; }
    bool shows(const Subject &) const override { return false; }
    void reveal(const Subject &) override {}
};

} // namespace

WindowParts createWindowParts([[maybe_unused]] Document &document, [[maybe_unused]] MainWindow &window)
{
    WindowParts parts;
    Page *combinations = new BlankPage;
    Page *machine = new BlankPage;
    parts.pages = {combinations, machine};
    return parts;
}

} // namespace pathwise
