// What nearly every file that draws includes anyway. Files still include what they use.
#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QPainter>
#include <QPainterPath>
#include <QRegularExpression>
#include <QTimer>
#include <QVariantAnimation>
#include <QtEvents>

#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <ranges>
#include <thread>
