rules: 'name(%X, "Zürich") ==> city(%X, "it''s \"here\" # {x} %Y").'
facts: name(a, Zürich). name(b, "New York").
expect: 'city(a, "it''s \"here\" # {x} %Y"). name(b, "New York").'
