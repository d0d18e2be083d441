#include "app/editor/paths/path_text.h"

#include "app/editor/canvas/label_text.h"
#include "model/naming.h"

namespace pathwise {

QString stepText(const Model &model, const Path &path, const Step &step)
{
    const Transition &transition = step.in(model);
    QStringList values;
    for (const DimensionId id : transition.data) {
        const int dimension = indexOfId(model.dimensions, id);
        if (const int value = path.data.value(dimension, openCell); value >= 0)
            values.append(markedName(model.dimensions[dimension].values[value]));
    }
    return eventTitle(transition) + (values.isEmpty() ? QString() : '(' + values.join(", ") + ')');
}

QString stateText(const Model &model, StateRef state)
{
    return state.isValid() ? displayName(state.in(model)).simplified() : QString();
}

QString routeText(const Model &model, const Path &path, qsizetype mostSteps)
{
    QStringList events;
    for (const Step &step : path.steps.first(std::min(mostSteps, path.steps.size())))
        events.append((step.refused ? QStringLiteral("✕ ") : QString()) + stepText(model, path, step));
    events.replaceInStrings(" ", QChar(QChar::Nbsp)); // A line breaks between steps.
    if (path.steps.size() > mostSteps)
        events.append(QStringLiteral("…"));
    return events.join(QStringLiteral("\u00a0› "));
}

QStringList dataTexts(const Model &model, const Row &data)
{
    QStringList texts;
    for (int index = 0; index < data.size(); ++index) {
        const Dimension &dimension = model.dimensions[index];
        if (data[index] >= 0)
            texts.append(dimension.name + " = " + markedName(dimension.values[data[index]]));
    }
    return texts;
}

QStringList guardDataTexts(const Model &model, const Path &path)
{
    Row rest = path.data;
    for (qsizetype index = 0; index < path.steps.size() && !rest.isEmpty(); ++index) {
        for (const DimensionId id : path.steps[index].in(model).data) {
            if (const int dimension = indexOfId(model.dimensions, id); dimension >= 0)
                rest[dimension] = openCell;
        }
    }
    return dataTexts(model, rest);
}

QStringList variableTexts(const Model &model, const Walker &now, const Walker *before)
{
    const QList<Walker::Reading> readings = now.variables();
    const QList<Walker::Reading> earlier = before ? before->variables() : QList<Walker::Reading>();
    QStringList texts;
    for (int index = 0; index < readings.size(); ++index) {
        const Walker::Reading &reading = readings[index];
        if (reading.value.kind == Scalar::Kind::None
            || (before && earlier.value(index).value == reading.value))
            continue;
        const bool elsewhere =
            reading.machine >= 0 && now.state().isValid() && reading.machine != now.state().machine;
        texts.append((elsewhere ? model.machines[reading.machine].name + ": " : QString()) + reading.name
                     + " = " + displayText(reading.value));
    }
    return texts;
}

QString endsText(const Model &model, TransitionRef transition)
{
    const auto nameOf = [&](StateId id) {
        return stateText(model,
                         {transition.machine, indexOfId(model.machines[transition.machine].states, id)});
    };
    return (nameOf(transition.in(model).from) + QStringLiteral(" → ") + nameOf(transition.in(model).to))
        .trimmed();
}

} // namespace pathwise
