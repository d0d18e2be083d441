#pragma once

#include "app/editor/combinations/chip_view.h"

namespace pathwise {

/// The withouts, each as a sentence of chips.
class WithoutList : public ChipView {
    Q_OBJECT

public:
    explicit WithoutList(Document &document);

    void activate(const Spot &spot) override;
    void remove(const Spot &spot) override;
    void duplicate(const Spot &spot) override;

protected:
    [[nodiscard]] QList<ChipLine> createLines() const override;
    void fillMenu(QMenu &menu, const Spot &spot) override;

private:
    [[nodiscard]] QList<Chip> sentenceOf(const Without &without) const;
    [[nodiscard]] QSet<ValueId> valuesAt(const Spot &spot) const;
    /// Offers the values that are not `taken`. `chosen` gets no id when the field is left empty.
    void typeValue(const Spot &spot, const QSet<ValueId> &taken, const QString &prompt,
                   const std::function<void(ValueId, Ending)> &chosen);
    void typeDraft();
    void setValues(const Spot &spot, const QSet<ValueId> &values);

    /// The values of a without that is being typed. Half of one would forbid too much, and change tests.
    QSet<ValueId> m_draft;
};

} // namespace pathwise
