#include "model/formats/tables/acts_format.h"
#include "model/formats/tables/acts_system.h"

#include <QXmlStreamWriter>

namespace pathwise {
namespace {

void writeTexts(QXmlStreamWriter &xml, const QString &element, const QStringList &texts)
{
    for (const QString &text : texts)
        xml.writeTextElement(element, text);
}

/// Writes an element with these attributes, given as names and values in turn.
void writeElement(
    QXmlStreamWriter &xml, const QString &name, const QStringList &attributes,
    const std::function<void()> &writeContent = [] {})
{
    xml.writeStartElement(name);
    for (qsizetype index = 0; index < attributes.size(); index += 2)
        xml.writeAttribute(attributes[index], attributes[index + 1]);
    writeContent();
    xml.writeEndElement();
}

void writeParameters(QXmlStreamWriter &xml, const ActsSystem &system)
{
    int id = 0;
    for (const ActsSystem::Parameter &parameter : system.parameters) {
        const QString type = QString::number(int(parameter.type));
        writeElement(xml, "Parameter", {"id", QString::number(id++), "name", parameter.name, "type", type},
                     [&] {
                         writeElement(xml, "values", {}, [&] { writeTexts(xml, "value", parameter.values); });
                         writeElement(xml, "basechoices", {});
                         writeElement(xml, "invalidValues", {},
                                      [&] { writeTexts(xml, "invalidValue", parameter.invalidValues); });
                     });
    }
}

void writeRelations(QXmlStreamWriter &xml, const ActsSystem &system)
{
    QHash<QString, QStringList> values;
    for (const ActsSystem::Parameter &parameter : system.parameters)
        values.insert(parameter.name, parameter.values);
    for (const ActsSystem::Relation &relation : system.relations) {
        const QString strength = QString::number(relation.strength);
        writeElement(xml, "Relation",
                     {"Strength", strength, "Default", relation.isDefault ? "true" : "false"}, [&] {
                         for (const QString &name : relation.parameters)
                             writeElement(xml, "Parameter", {"name", name},
                                          [&] { writeTexts(xml, "value", values.value(name)); });
                     });
    }
}

void writeConstraints(QXmlStreamWriter &xml, const ActsSystem &system)
{
    for (const ActsSystem::Constraint &constraint : system.constraints) {
        writeElement(xml, "Constraint", {"text", constraint.text}, [&] {
            writeElement(xml, "Parameters", {}, [&] {
                for (const QString &name : constraint.parameters)
                    writeElement(xml, "Parameter", {"name", name});
            });
        });
    }
}

void writeTestSet(QXmlStreamWriter &xml, const ActsSystem &system, int strength)
{
    writeElement(xml, "Testset", {"doi", QString::number(strength)}, [&] {
        for (int index = 0; index < system.tests.size(); ++index)
            writeElement(xml, "Testcase", {"TCNo", QString::number(index)}, [&] {
                writeTexts(xml, "Value", QStringList(QString::number(index + 1)) + system.tests[index]);
            });
    });
    writeElement(xml, "Header", {},
                 [&] { writeTexts(xml, "Value", QStringList{""} + system.parameterNames()); });
}

} // namespace

Written writeActs(const Model &model)
{
    static const QStringList types{"int", "enum", "boolean"};
    const ActsSystem system = actsSystemOf(model);
    QString text = "[System]\nName: " + system.name + "\n\n[Parameter]\n";
    for (const ActsSystem::Parameter &parameter : system.parameters) {
        text += parameter.name + " (" + types[int(parameter.type)] + ") : " + parameter.values.join(u", ");
        text +=
            (parameter.invalidValues.isEmpty() ? "" : " ; " + parameter.invalidValues.join(u", ")) + u'\n';
    }
    text += system.relations.isEmpty() ? "" : "\n[Relation]\n";
    int number = 0;
    for (const ActsSystem::Relation &relation : system.relations)
        text += QString("R%1 : (%2, %3)\n")
                    .arg(QString::number(++number), relation.parameters.join(u", "),
                         QString::number(relation.strength));
    text += system.constraints.isEmpty() ? "" : "\n[Constraint]\n";
    for (const ActsSystem::Constraint &constraint : system.constraints)
        text += constraint.text + u'\n';
    text += system.tests.isEmpty() ? "" : "\n[Test Set]\n" + system.parameterNames().join(u',') + u'\n';
    // A line that begins with two hyphens would be a comment.
    for (QStringList test : system.tests) {
        if (test.first().startsWith(u"--"))
            test.first() = u'"' + test.first() + u'"';
        text += test.join(u',') + u'\n';
    }
    return {text.toUtf8(), system.losses};
}

Written writeActsXml(const Model &model)
{
    const ActsSystem system = actsSystemOf(model);
    Written written{{}, system.losses};
    QXmlStreamWriter xml(&written.bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(2);
    xml.writeStartDocument();
    writeElement(xml, "System", {"name", system.name}, [&] {
        writeElement(xml, "Parameters", {}, [&] { writeParameters(xml, system); });
        writeElement(xml, "OutputParameters", {});
        writeElement(xml, "Relations", {}, [&] { writeRelations(xml, system); });
        writeElement(xml, "Constraints", {}, [&] { writeConstraints(xml, system); });
        if (!system.tests.isEmpty())
            writeTestSet(xml, system, model.tableSettings.strength);
    });
    xml.writeEndDocument();
    return written;
}

} // namespace pathwise
