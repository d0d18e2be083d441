#pragma once

#include "engine/runner/explore.h"

#include <QAbstractItemModel>

namespace pathwise {

/// An exploration's sequences as a tree: each call under the sequence that it extends.
class SequenceTree : public QAbstractItemModel {
public:
    enum Column { Call, Outcome, Location, ColumnCount };

    /// Which sequences are listed, and where. It takes time in proportion to them, so make it in the
    /// background.
    struct Branches {
        Branches() = default;
        /// With `onlyTrouble`, just the sequences that did not simply return, and those that lead to them.
        Branches(const QList<Sequence> &sequences, bool onlyTrouble);

        /// The children of sequence `s` are listed from `first[s + 1]` to `first[s + 2]`; the roots' `s` is
        /// -1.
        QList<int> first{0, 0};
        QList<int> listed;
        QList<int> rowOf;
    };

    using QAbstractItemModel::QAbstractItemModel;

    void set(const Exploration &exploration, const Branches &branches);
    /// Not valid for a sequence that is not listed.
    [[nodiscard]] QModelIndex indexOf(int sequence) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex &parent) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex &child) const override;
    [[nodiscard]] int rowCount(const QModelIndex &parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex & /*parent*/) const override { return ColumnCount; }
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Exploration m_exploration;
    Branches m_branches;
};

} // namespace pathwise
