#pragma once

#include <QWidget>

namespace pathwise {

/// The resource paths of the examples.
[[nodiscard]] QStringList examplePaths();

/// What a start without a file shows: New, Open, the examples and the recent files.
class WelcomeView : public QWidget {
    Q_OBJECT

public:
    explicit WelcomeView(QWidget *parent = nullptr);

signals:
    void newRequested(int page);
    void browseRequested();
    void openRequested(const QString &path);
};

} // namespace pathwise
