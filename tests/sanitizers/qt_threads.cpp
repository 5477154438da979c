// Qt is not built with the thread sanitizer, which therefore cannot see the order that Qt guarantees between threads.
// The linker sends our calls through these wrappers. They state those guarantees and no more, so races still show.

#ifdef __SANITIZE_THREAD__

#include <QCoreApplication>
#include <QThread>

#include <sanitizer/tsan_interface.h>

namespace {

/// A queued call begins after it was posted.
class QueuedCallWatcher : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* receiver, QEvent* event) override {
        if (event->type() == QEvent::MetaCall) {
            __tsan_acquire(receiver);
        }
        return false;
    }
};

void watchQueuedCalls() {
    qApp->installEventFilter(new QueuedCallWatcher(qApp));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watchQueuedCalls)

// tests/CMakeLists.txt reads the names from these lines.
#define VX_WRAP(symbol, Returned, name, ...)                                                                           \
    Returned real##name(__VA_ARGS__) asm("__real_" symbol);                                                            \
    Returned wrapped##name(__VA_ARGS__) asm("__wrap_" symbol);                                                         \
    Returned wrapped##name(__VA_ARGS__)

VX_WRAP("_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv", bool,
        Invoke, QObject* receiver, QtPrivate::QSlotObjectBase* call, Qt::ConnectionType type, void* result) {
    __tsan_release(receiver);
    return realInvoke(receiver, call, type, result);
}

/// A thread ends before wait() returns.
VX_WRAP("_ZN7QThread5startENS_8PriorityE", void, StartThread, QThread* thread, QThread::Priority priority) {
    QObject::connect(thread, &QThread::finished, thread, [thread] { __tsan_release(thread); }, Qt::DirectConnection);
    realStartThread(thread, priority);
}

VX_WRAP("_ZN7QThread4waitE14QDeadlineTimer", bool, Wait, QThread* thread, QDeadlineTimer deadline) {
    const bool ended = realWait(thread, deadline);
    __tsan_acquire(thread);
    return ended;
}

#endif
