#include "app/layout/geometry.h"

#include <cstdio>
#include <string>
#include <vector>

namespace pathwise {
namespace {

void printLine(const char *name, const std::vector<pointf> &points, const boxf &page)
{
    std::printf("%s", name);
    for (const pointf &point : points)
        std::printf(" %.2f %.2f", point.x - page.LL.x, page.UR.y - point.y);
    std::printf("\n");
}

void printEdge(Agedge_t *edge, const boxf &page)
{
    if (!ED_spl(edge) || ED_spl(edge)->size == 0)
        return;
    const bezier &curve = ED_spl(edge)->list[0];
    const textlabel_t *label = ED_label(edge) ? ED_label(edge) : ED_xlabel(edge);
    std::vector<pointf> points{label && label->set ? label->pos : curve.list[curve.size / 2],
                               curve.eflag ? curve.ep : curve.list[curve.size - 1]};
    points.insert(points.end(), curve.list, curve.list + curve.size);
    printLine(agget(edge, std::string("id").data()), points, page);
}

} // namespace

void printGeometry(Agraph_t *graph)
{
    const boxf page = GD_bb(graph);
    printLine("size", {{page.UR.x, page.LL.y}}, page);
    for (Agnode_t *node = agfstnode(graph); node; node = agnxtnode(graph, node)) {
        const pointf centre = ND_coord(node);
        const pointf half{ND_width(node) * POINTS_PER_INCH / 2, ND_height(node) * POINTS_PER_INCH / 2};
        printLine(agnameof(node),
                  {{centre.x - half.x, centre.y + half.y}, {centre.x + half.x, centre.y - half.y}}, page);
        for (Agedge_t *edge = agfstout(graph, node); edge; edge = agnxtout(graph, edge))
            printEdge(edge, page);
    }
    for (int index = 1; index <= GD_n_cluster(graph); ++index) {
        Agraph_t *cluster = GD_clust(graph)[index];
        const boxf box = GD_bb(cluster);
        printLine(
            agnameof(cluster),
            {{box.LL.x, box.UR.y}, {box.UR.x, box.LL.y}, GD_label(cluster) ? GD_label(cluster)->pos : box.LL},
            page);
    }
}

} // namespace pathwise
