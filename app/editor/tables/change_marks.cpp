#include "app/editor/tables/change_marks.h"

#include "model/rows.h"

namespace pathwise {

ChangeMarks changeMarks(const Model &accepted, const Model &model, const Table &table)
{
    ChangeMarks marks;
    QList<int> oldPlaces;
    for (const Dimension &dimension : model.dimensions) {
        oldPlaces.append(indexOfId(accepted.dimensions, dimension.id));
        if (oldPlaces.last() < 0)
            marks.newDimensions.insert(int(oldPlaces.size()) - 1);
    }
    QHash<TestId, const TableTest *> unmatched;
    for (const TableTest &test : accepted.table.tests)
        unmatched.insert(test.id, &test);

    const RowConverter converter(accepted);
    for (int index = 0; index < table.rows.size(); ++index) {
        const TestId id = table.info[index].id;
        const TableTest *earlier = unmatched.take(id);
        if (!earlier) {
            marks.added.insert(id);
            continue;
        }
        const Row oldRow = converter.toRow(earlier->values);
        for (int dimension = 0; dimension < oldPlaces.size(); ++dimension) {
            const int place = oldPlaces[dimension];
            if (place < 0)
                continue;
            const Value was = accepted.dimensions[place].values.value(oldRow[place]);
            if (was.id != model.dimensions[dimension].values.value(table.rows[index][dimension]).id)
                marks.changed[id].insert(dimension, was.name);
        }
    }
    marks.removed = unmatched.keys();
    std::ranges::sort(marks.removed);
    return marks;
}

} // namespace pathwise
