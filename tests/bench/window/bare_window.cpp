// The baseline of start_bench. With any argument it has Chalkgrid's size, and a line in each of its fonts.
#include <QApplication>
#include <QLabel>
#include <QMainWindow>
#include <QVBoxLayout>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QMainWindow window;
    window.setCentralWidget(new QLabel(QStringLiteral("Hello")));
    if (argc > 1) {
        auto* column = new QVBoxLayout(window.centralWidget());
        for (const auto& [family, weight] :
             {std::pair("Inter", QFont::Normal), std::pair("Inter", QFont::DemiBold),
              std::pair("DejaVu Sans Mono", QFont::Normal), std::pair("DejaVu Sans Mono", QFont::Bold)}) {
            auto* line = new QLabel(QStringLiteral("The snake survives its next move"));
            line->setFont(QFont(family, 11, weight));
            column->addWidget(line);
        }
        window.resize(1360, 820);
    }
    window.show();
    return QApplication::exec();
}
