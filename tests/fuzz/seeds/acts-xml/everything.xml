<System name="shop"><Parameters>
<Parameter id="0" name="size" type="0"><values><value>1</value><value>2</value></values><invalidValues><invalidValue>0</invalidValue></invalidValues></Parameter>
<Parameter id="4" name="cup" type="1"><values><value>paper</value><value>glass</value></values></Parameter>
</Parameters><OutputParameters><Parameter name="out"/></OutputParameters>
<Relations><Relation Strength="1"><Parameter name="cup"/></Relation></Relations>
<Constraints><Constraint text="size &gt; 1 =&gt; cup = &quot;paper&quot;"/></Constraints>
<Testset doi="2"><Testcase><Value>1</Value><Value>2</Value><Value>paper</Value></Testcase></Testset>
<Header><Value/><Value>SIZE</Value><Value>CUP</Value></Header></System>
