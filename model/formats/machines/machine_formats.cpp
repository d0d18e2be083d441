#include "model/formats/machines/diagram_text.h"
#include "model/formats/machines/dot.h"
#include "model/formats/machines/graphml.h"
#include "model/formats/machines/graphwalker.h"
#include "model/formats/machines/scxml.h"
#include "model/formats/registry.h"

namespace pathwise {

QList<ModelFormat> machineFormats()
{
    return {
        {"graphwalker", "GraphWalker", {"json"}, looksLikeGraphWalker, readGraphWalker, writeGraphWalker},
        {"graphml", "yEd GraphML", {"graphml"}, looksLikeGraphMl, readGraphMl, nullptr},
        {"scxml", "SCXML", {"scxml"}, looksLikeScxml, readScxml, writeScxml},
        {"dot", "Graphviz DOT", {"dot", "gv"}, looksLikeDot, readDot, writeDot},
        {"mermaid", "Mermaid", {"mmd", "mermaid"}, nullptr, nullptr, writeMermaid},
        {"plantuml", "PlantUML", {"puml", "plantuml"}, nullptr, nullptr, writePlantUml},
    };
}

} // namespace pathwise
