<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB">
<context>
    <name>pathwise::Tr</name>
    <message numerus="yes">
        <source>%n test(s) that the model does not allow</source>
        <translation>
            <numerusform>%n test that the model does not allow</numerusform>
            <numerusform>%n tests that the model does not allow</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) adding nothing to earlier ones</source>
        <translation>
            <numerusform>%n test adding nothing to earlier ones</numerusform>
            <numerusform>%n tests adding nothing to earlier ones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A subset of %n test(s) with the same coverage</source>
        <translation>
            <numerusform>A subset of %n test with the same coverage</numerusform>
            <numerusform>A subset of %n tests with the same coverage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n further test(s) to complete the coverage</source>
        <translation>
            <numerusform>%n further test to complete the coverage</numerusform>
            <numerusform>%n further tests to complete the coverage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Likely causes of %n failure(s)</source>
        <translation>
            <numerusform>Likely causes of %n failure</numerusform>
            <numerusform>Likely causes of %n failures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n further test(s) to tell the causes apart</source>
        <translation>
            <numerusform>%n further test to tell the causes apart</numerusform>
            <numerusform>%n further tests to tell the causes apart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Covered by %n test(s): %1 of %2 possible combinations at strength %3 (%4).</source>
        <translation>
            <numerusform>Covered by %n test: %1 of %2 possible combinations at strength %3 (%4).</numerusform>
            <numerusform>Covered by %n tests: %1 of %2 possible combinations at strength %3 (%4).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Covered by %n test(s): %1 of %2 possible transitions (%3), and %4 of %5 states.</source>
        <translation>
            <numerusform>Covered by %n test: %1 of %2 possible transitions (%3), and %4 of %5 states.</numerusform>
            <numerusform>Covered by %n tests: %1 of %2 possible transitions (%3), and %4 of %5 states.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more transition(s) not covered: --format json lists them.</source>
        <translation>
            <numerusform>%n more transition not covered: --format json lists them.</numerusform>
            <numerusform>%n more transitions not covered: --format json lists them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Recorded %n outcome(s) in %1.</source>
        <translation>
            <numerusform>Recorded %n outcome in %1.</numerusform>
            <numerusform>Recorded %n outcomes in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) for all %1 possible combinations at strength %2.</source>
        <translation>
            <numerusform>%n test for all %1 possible combinations at strength %2.</numerusform>
            <numerusform>%n tests for all %1 possible combinations at strength %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n dimension(s).</source>
        <translation>
            <numerusform>Added %n dimension.</numerusform>
            <numerusform>Added %n dimensions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) adding nothing</source>
        <translation>
            <numerusform>%n test adding nothing</numerusform>
            <numerusform>%n tests adding nothing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s)</source>
        <translation>
            <numerusform>%n test</numerusform>
            <numerusform>%n tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Declare %n variable(s)</source>
        <translation>
            <numerusform>Declare %n variable</numerusform>
            <numerusform>Declare %n variables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n state(s)</source>
        <translation>
            <numerusform>%n state</numerusform>
            <numerusform>%n states</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n transition(s)</source>
        <translation>
            <numerusform>%n transition</numerusform>
            <numerusform>%n transitions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n state(s)</source>
        <translation>
            <numerusform>%1 of %n state</numerusform>
            <numerusform>%1 of %n states</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n transition(s)</source>
        <translation>
            <numerusform>%1 of %n transition</numerusform>
            <numerusform>%1 of %n transitions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n transition(s) not covered</source>
        <translation>
            <numerusform>%n transition not covered</numerusform>
            <numerusform>%n transitions not covered</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A test of %n step(s) is hard to follow by hand.</source>
        <translation>
            <numerusform>A test of %n step is hard to follow by hand.</numerusform>
            <numerusform>A test of %n steps is hard to follow by hand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model no longer allows %n pinned test(s).</source>
        <translation>
            <numerusform>The model no longer allows %n pinned test.</numerusform>
            <numerusform>The model no longer allows %n pinned tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n chosen transition(s)</source>
        <translation>
            <numerusform>Only %n chosen transition</numerusform>
            <numerusform>Only %n chosen transitions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n path(s)</source>
        <translation>
            <numerusform>%n path</numerusform>
            <numerusform>%n paths</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s), then %1</source>
        <translation>
            <numerusform>%n step, then %1</numerusform>
            <numerusform>%n steps, then %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n passed</source>
        <translation>
            <numerusform>%n passed</numerusform>
            <numerusform>%n passed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n failed</numerusform>
            <numerusform>%n failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n not run</source>
        <translation>
            <numerusform>%n not run</numerusform>
            <numerusform>%n not run</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) skipped</source>
        <translation>
            <numerusform>%n check skipped</numerusform>
            <numerusform>%n checks skipped</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ran %n test(s)</source>
        <translation>
            <numerusform>Ran %n test</numerusform>
            <numerusform>Ran %n tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %n test(s)</source>
        <translation>
            <numerusform>Copied %n test</numerusform>
            <numerusform>Copied %n tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n test(s): %1</source>
        <translation>
            <numerusform>In %n test: %1</numerusform>
            <numerusform>In %n tests: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s)</source>
        <translation>
            <numerusform>%Ln test</numerusform>
            <numerusform>%Ln tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new column(s)</source>
        <translation>
            <numerusform>%n new column</numerusform>
            <numerusform>%n new columns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First %1 of %n test(s)</source>
        <translation>
            <numerusform>First %1 of %n test</numerusform>
            <numerusform>First %1 of %n tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dimension(s)</source>
        <translation>
            <numerusform>%n dimension</numerusform>
            <numerusform>%n dimensions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A spreadsheet would take “%1” and %n other value(s) for formulas.</source>
        <translation>
            <numerusform>A spreadsheet would take “%1” and %n other value for formulas.</numerusform>
            <numerusform>A spreadsheet would take “%1” and %n other values for formulas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The paths of up to %n step(s) from the start.</source>
        <translation>
            <numerusform>The paths of up to %n step from the start.</numerusform>
            <numerusform>The paths of up to %n steps from the start.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>no test of at most %n step(s) can take it and then finish</source>
        <translation>
            <numerusform>no test of at most %n step can take it and then finish</numerusform>
            <numerusform>no test of at most %n steps can take it and then finish</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>no test of at most %n step(s) can take it</source>
        <translation>
            <numerusform>no test of at most %n step can take it</numerusform>
            <numerusform>no test of at most %n steps can take it</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more step(s)</source>
        <translation>
            <numerusform>%n more step</numerusform>
            <numerusform>%n more steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) of transitions</source>
        <translation>
            <numerusform>%n run of transitions</numerusform>
            <numerusform>%n runs of transitions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n combination(s) of values</source>
        <translation>
            <numerusform>%n combination of values</numerusform>
            <numerusform>%n combinations of values</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Depth %1: %n sequence(s), %2 raised</source>
        <translation>
            <numerusform>Depth %1: %n sequence, %2 raised</numerusform>
            <numerusform>Depth %1: %n sequences, %2 raised</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In all: %n sequence(s), %1 raised, %2 failed</source>
        <translation>
            <numerusform>In all: %n sequence, %1 raised, %2 failed</numerusform>
            <numerusform>In all: %n sequences, %1 raised, %2 failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s); kinds of crash, hang or failed assertion: %1</source>
        <translation>
            <numerusform>%n call; kinds of crash, hang or failed assertion: %1</numerusform>
            <numerusform>%n calls; kinds of crash, hang or failed assertion: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” does not take %n argument(s).</source>
        <translation>
            <numerusform>“%1” does not take %n argument.</numerusform>
            <numerusform>“%1” does not take %n arguments.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at least %n step(s) needed</source>
        <translation>
            <numerusform>at least %n step needed</numerusform>
            <numerusform>at least %n steps needed</numerusform>
        </translation>
    </message>
</context>
</TS>
