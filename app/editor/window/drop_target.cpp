#include "app/editor/window/drop_target.h"

#include "app/editor/importing/import_dialog.h"
#include "app/editor/widgets/icons.h"
#include "app/editor/widgets/theme.h"
#include "model/tr.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QPainter>
#include <QWindow>

namespace pathwise {

DropTarget::DropTarget(QWidget *window) : QWidget(window)
{
    hide();
    window->setAcceptDrops(true);
    window->installEventFilter(this);
}

bool DropTarget::eventFilter(QObject *watched, QEvent *event)
{
    // The system's window sees a drag before any widget does. It exists from the first showing.
    if (watched == window()) {
        if (event->type() == QEvent::Show)
            window()->windowHandle()->installEventFilter(this);
        return false;
    }
    if (event->type() == QEvent::DragLeave)
        hide();
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove
        && event->type() != QEvent::Drop)
        return false;

    auto *drag = static_cast<QDropEvent *>(event);
    const QList<QUrl> urls = drag->mimeData()->urls();
    if (urls.size() != 1 || !urls.first().isLocalFile() || QGuiApplication::modalWindow())
        return false;
    m_path = urls.first().toLocalFile();
    drag->setDropAction(Qt::CopyAction);
    drag->accept();
    setGeometry(window()->rect());
    raise();
    setVisible(event->type() != QEvent::Drop);
    if (event->type() == QEvent::Drop)
        emit dropped(m_path);
    return true;
}

void DropTarget::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QColor ground = theme().accentSoft;
    ground.setAlpha(235);
    painter.setBrush(ground);
    painter.setPen(QPen(theme().accent, 2, Qt::DashLine));
    painter.drawRoundedRect(rect().adjusted(8, 8, -8, -8), 12, 12);

    const bool tests = ImportDialog::suits(m_path);
    const QString name = QFileInfo(m_path).fileName();
    paintIcon(painter, tests ? "import" : "folder", rect().translated(0, -44), theme().accent, 36);
    painter.setFont(fontFor(TextStyle::Title));
    painter.drawText(rect(), Qt::AlignCenter,
                     (tests ? Tr::tr("Import Tests from %1") : Tr::tr("Open %1")).arg(name));
}

} // namespace pathwise
