#pragma once

#include "app/editor/widgets/page.h"

#include <memory>

namespace pathwise {

class Document;

/// The machines on the left, drawn on a canvas beside an inspector; their paths, coverage and tree on the
/// right. While it exists it keeps the document's suite and the machines' problems up to date.
class MachinePage : public Page {
    Q_OBJECT

public:
    explicit MachinePage(Document &document, QWidget *parent = nullptr);
    ~MachinePage() override;

    [[nodiscard]] QString title() const override;
    [[nodiscard]] QString iconName() const override;
    [[nodiscard]] QWidget *createToolbar() override;
    [[nodiscard]] QList<QAction *> menuActions(Menu menu) const override;
    void perform(Command command) override;
    [[nodiscard]] QList<Findable> findables() const override;
    [[nodiscard]] bool shows(const Subject &subject) const override;
    void reveal(const Subject &subject) override;

private:
    struct Parts;

    std::unique_ptr<Parts> m_parts;
};

} // namespace pathwise
