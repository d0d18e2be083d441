#include "engine/coverage/existing_paths.h"
#include "engine/coverage/set_cover.h"
#include "engine/paths/generator.h"
#include "engine/paths/visits.h"
#include "model/error.h"

namespace pathwise {
namespace {

using TestsByTransition = std::map<TransitionRef, std::vector<int>>;

PathSuite coverTransitions(Model model, PathSettings settings, const Job &job)
{
    model.paths = {};
    settings.strategy = Strategy::Transitions;
    settings.withData = false;
    settings.tags.clear();
    PathSuite suite = generatePaths(model, settings, job);
    if (suite.status == PathSuite::Status::Invalid)
        throw Error(suite.problems.value(0).message);
    return suite;
}

void findMissing(const Model &model, const TestsByTransition &takers, PathReview &review, const Job &job)
{
    std::set<TransitionRef> impossible;
    for (const Uncovered &uncovered : coverTransitions(model, {}, job).uncovered) {
        if (uncovered.isProven() && !takers.contains(uncovered)) {
            review.impossible.append(uncovered);
            impossible.insert(uncovered);
        }
    }
    for (int machine = 0; machine < model.machines.size(); ++machine) {
        for (int index = 0; index < model.machines[machine].transitions.size(); ++index) {
            if (!takers.contains({machine, index}) && !impossible.contains({machine, index}))
                review.missing.append({machine, index});
        }
    }
}

} // namespace

PathReview reviewPaths(const Model &model, const QList<ExistingPath> &tests, const Job &job)
{
    PathReview review;
    TestsByTransition takers;
    QList<Path> valid;
    for (int index = 0; index < tests.size(); ++index) {
        if (!tests[index].isValid())
            continue;
        valid.append(tests[index].path);
        const size_t before = takers.size();
        for (const Step &step : tests[index].path.steps) {
            if (std::vector<int> &takenBy = takers[step]; takenBy.empty() || takenBy.back() != index)
                takenBy.push_back(index);
        }
        if (takers.size() == before)
            review.redundant.append(index);
    }
    const Visits visits = countVisits(model, valid);
    review.stateCount = visits.stateCount;
    review.statesVisited = visits.statesVisited;
    findMissing(model, takers, review, job);
    review.covered = std::ssize(takers);
    review.possible = review.covered + review.missing.size();

    std::vector<std::vector<int>> needs;
    std::ranges::move(takers | std::views::values, std::back_inserter(needs));
    const SetCover cover = coverNeeds(int(tests.size()), std::move(needs), 0, job);
    review.subset = {{cover.chosen.begin(), cover.chosen.end()}, cover.minimal};

    PathSettings settings = model.pathSettings;
    settings.only.clear();
    for (const TransitionRef transition : std::as_const(review.missing))
        settings.only.append(transition.in(model).id);
    if (!settings.only.isEmpty())
        review.completing = coverTransitions(model, settings, job).tests;
    return review;
}

void pinPaths(Model &model, const QList<ExistingPath> &tests)
{
    QList<PathTest> &stored = model.paths.tests;
    if (!model.paths.inUse)
        stored.removeIf([](const PathTest &test) { return !test.pinned; });
    const auto keyOf = [](const PathTest &test) { return std::tuple(test.start, test.steps, test.values); };
    std::map<decltype(keyOf(PathTest())), qsizetype> places;
    for (qsizetype index = 0; index < stored.size(); ++index)
        places.emplace(keyOf(stored[index]), index);
    for (const ExistingPath &test : tests) {
        if (!test.isValid())
            continue;
        PathTest added = toStoredTest(model, test.path);
        const auto [place, isNew] = places.emplace(keyOf(added), stored.size());
        if (isNew) {
            added.id = model.paths.newId();
            stored.append(added);
        }
        stored[place->second].pinned = true;
        model.paths.inUse = true;
    }
}

} // namespace pathwise
