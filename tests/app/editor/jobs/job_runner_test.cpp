#include "app/editor/document/job_runner.h"
#include "engine/random.h"
#include "model/error.h"
#include "tests/support/test_registry.h"

#include <QSignalSpy>

#include <atomic>
#include <condition_variable>
#include <future>

using namespace pathwise;

namespace {

constexpr int jobPatience = 60'000;

void blockUntilStopped(const Job &job)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait(lock, job.stop, [] { return false; });
}

bool finishes(const JobRunner &runner)
{
    return QTest::qWaitFor([&runner] { return !runner.isRunning(); }, jobPatience);
}

} // namespace

class JobRunnerTest : public QObject {
    Q_OBJECT

private slots:
    void worksElsewhereAndDeliversHereInOrder()
    {
        JobRunner runner;
        const auto here = std::this_thread::get_id();
        std::vector<int> delivered;
        runner.start([&](const JobContext &context) {
            const bool elsewhere = std::this_thread::get_id() != here;
            for (int number = 0; number < 4; ++number) {
                context.deliver([&, elsewhere, number] {
                    if (elsewhere && std::this_thread::get_id() == here)
                        delivered.push_back(number);
                });
            }
        });
        QVERIFY(runner.isRunning());
        QVERIFY(finishes(runner));
        QCOMPARE(delivered, (std::vector{0, 1, 2, 3}));
    }

    void dropsWhatSupersededWorkHadAlreadySent()
    {
        JobRunner runner;
        const QSignalSpy changes(&runner, &JobRunner::runningChanged);
        std::promise<void> sent;
        std::vector<int> delivered;
        runner.start([&](const JobContext &context) {
            context.deliver([&] { delivered.push_back(1); });
            sent.set_value();
            blockUntilStopped(context.job);
            context.deliver([&] { delivered.push_back(2); });
        });
        sent.get_future().wait();
        runner.start([&](const JobContext &context) { context.deliver([&] { delivered.push_back(3); }); });
        QVERIFY(finishes(runner));
        QCOMPARE(delivered, std::vector{3});
        QCOMPARE(changes.size(), 2);
    }

    void stoppedWorkStillDelivers()
    {
        JobRunner runner;
        bool delivered = false;
        runner.start([&](const JobContext &context) {
            blockUntilStopped(context.job);
            context.deliver([&] { delivered = true; });
        });
        runner.stop();
        QVERIFY(finishes(runner));
        QVERIFY(delivered);
        QVERIFY(runner.wasStopped());
    }

    void neverWaitsForWorkThatIgnoresItsStop()
    {
        std::promise<void> release;
        std::atomic<int> begun = 0;
        int last = -1;
        JobRunner runner;
        const std::shared_future<void> released = release.get_future();
        for (int number = 0; number < 20; ++number) {
            runner.start([&, released, number](const JobContext &context) {
                ++begun;
                released.wait();
                context.deliver([&last, number] { last = number; });
            });
        }
        release.set_value();
        QVERIFY(finishes(runner));
        QCOMPARE(last, 19);
        QCOMPARE(begun.load(), 3);
    }

    void reportsProgressAndFailure()
    {
        JobRunner runner;
        const QSignalSpy progress(&runner, &JobRunner::progressed);
        const QSignalSpy failures(&runner, &JobRunner::failed);
        runner.start([](const JobContext &context) {
            context.job.report(1, 4);
            throw Error("Too much.", {3, 7}, "a.pict");
        });
        QVERIFY(finishes(runner));
        QCOMPARE(progress.value(0), (QVariantList{qint64(1), qint64(4)}));
        QCOMPARE(failures.value(0), QVariantList{"a.pict:3:7: Too much."});
    }

    void destructionStopsTheWorkAndWaits()
    {
        bool ended = false;
        {
            JobRunner runner;
            runner.start([&ended](const JobContext &context) {
                blockUntilStopped(context.job);
                ended = true;
            });
        }
        QVERIFY(ended);
    }

    void aDeliveryMayDestroyTheRunner()
    {
        auto runner = std::make_unique<JobRunner>();
        bool deliveredAfterwards = false;
        runner->start([&](const JobContext &context) {
            context.deliver([&runner] { runner.reset(); });
            context.deliver([&deliveredAfterwards] { deliveredAfterwards = true; });
        });
        QTRY_VERIFY_WITH_TIMEOUT(!runner, jobPatience);
        QCoreApplication::processEvents();
        QVERIFY(!deliveredAfterwards);
    }

    void onlyTheLatestWorkIsEverHeard()
    {
        Random random(1);
        int latest = 0;
        int heard = 0;
        int strays = 0;
        JobRunner runner;
        const auto start = [&] {
            runner.start([&, number = ++latest](const JobContext &context) {
                for (int piece = 0; piece < 20 && !context.job.stopped(); ++piece) {
                    context.job.report(piece, 20);
                    context.deliver([&, number] {
                        strays += number != latest;
                        heard = number;
                    });
                }
            });
        };
        for (int move = 0; move < 3000; ++move) {
            const auto choice = random.below(10);
            if (choice < 4) {
                start();
            } else if (choice == 4) {
                runner.stop();
            } else if (choice == 5) {
                runner.cancel();
                ++latest;
            } else {
                QCoreApplication::processEvents();
            }
        }
        start();
        QVERIFY(finishes(runner));
        QCOMPARE(strays, 0);
        QCOMPARE(heard, latest);
    }
};

PATHWISE_TEST(JobRunnerTest)
#include "job_runner_test.moc"
