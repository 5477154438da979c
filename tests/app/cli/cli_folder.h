#pragma once

#include "tests/importers/samples.h"
#include "tests/support/test_paths.h"

#include <QProcess>

namespace vx::test {

/// Runs voxchisel-cli in a folder of its own.
struct CliFolder : Scratch {
    void start(QProcess& process, const QString& arguments) const {
        process.setWorkingDirectory(test::qtPath(path()));
        process.start(test::qtPath(programPath("voxchisel-cli")), QProcess::splitCommand(arguments));
    }
    /// Returns its status, or -1 if it crashed.
    int finish(QProcess& process) {
        process.waitForFinished(120000);
        output = process.readAllStandardOutput();
        errors = process.readAllStandardError();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }
    int cli(const QString& arguments) {
        QProcess process;
        start(process, arguments);
        return finish(process);
    }

    QString output;
    QString errors;
};

} // namespace vx::test
