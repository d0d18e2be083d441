#pragma once

#include "app/editor/combinations/chip_view.h"

namespace pathwise {

/// The groups of dimensions, with their strength and whether they are costly to change.
class GroupList : public ChipView {
    Q_OBJECT

public:
    explicit GroupList(Document &document);

    void activate(const Spot &spot) override;
    void remove(const Spot &spot) override;

protected:
    [[nodiscard]] QList<ChipLine> createLines() const override;
    void rename(const Spot &spot) override;
    void fillMenu(QMenu &menu, const Spot &spot) override;

private:
    [[nodiscard]] ChipLine lineOf(const Group &group) const;
    [[nodiscard]] Group groupAt(const Spot &spot) const;
    void typeMember(const Spot &spot);
    void change(const Spot &spot, const std::function<void(Group &)> &change);
    void fillStrengthMenu(QMenu &menu, const Spot &spot);
};

} // namespace pathwise
