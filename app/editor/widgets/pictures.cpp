#include "app/editor/widgets/pictures.h"

#include "app/editor/widgets/controls.h"
#include "model/error.h"
#include "model/files.h"
#include "model/tr.h"

#include <QBuffer>
#include <QFileDialog>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace pathwise {

namespace {

constexpr int screenDpi = 96;
constexpr double largestImageSide = 8000;

void paintOn(QPaintDevice &device, const Picture &picture, double scale = 1)
{
    QPainter painter(&device);
    painter.scale(scale, scale);
    painter.fillRect(QRect({}, picture.size), Qt::white);
    picture.paint(painter);
}

} // namespace

void writePicture(const Picture &picture, const QString &path)
{
    const QString extension = QFileInfo(path).suffix().toLower();
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (extension == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(screenDpi);
        svg.setSize(picture.size);
        svg.setViewBox(QRect({}, picture.size));
        svg.setTitle({});
        svg.setDescription({});
        paintOn(svg, picture);
    } else if (extension == "pdf") {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(screenDpi);
        pdf.setPageSize(
            QPageSize(QSizeF(picture.size) / screenDpi, QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintOn(pdf, picture);
    } else if (extension == "png") {
        const double scale =
            std::min(2.0, largestImageSide / std::max(picture.size.width(), picture.size.height()));
        QImage image(picture.size * scale, QImage::Format_RGB32);
        image.fill(Qt::white);
        paintOn(image, picture, scale);
        image.save(&buffer, "PNG");
    } else {
        throw Error(Tr::tr("A picture's name must end in .svg, .png or .pdf."), {}, path);
    }
    writeFile(path, buffer.data());
}

QString askPicturePath(QWidget *parent, const QString &suggestion)
{
    QFileDialog dialog(parent, Tr::tr("Export Picture"), suggestion);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({"SVG (*.svg)", "PNG (*.png)", "PDF (*.pdf)"});
    dialog.setDefaultSuffix("svg");
    QObject::connect(&dialog, &QFileDialog::filterSelected,
                     [&dialog](const QString &filter) { dialog.setDefaultSuffix(filter.left(3).toLower()); });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void exportPicture(QWidget *parent, const QString &suggestion, const Picture &picture)
{
    const QString path = askPicturePath(parent, suggestion);
    if (path.isEmpty())
        return;
    try {
        writePicture(picture, path);
    } catch (const Error &error) {
        showError(parent, Tr::tr("The picture could not be saved."), error.located());
    }
}

} // namespace pathwise
