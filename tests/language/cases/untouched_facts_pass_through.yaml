rules: cat(%X) ==> pet(%X).
facts: cat(tom). eel(ed). raining.
expect: eel(ed). pet(tom). raining.
