## What is at hand before the rest of a language has been fetched

language-name = English
number-decimal = { $whole }.{ $tenths }
number-percent = { $number }%

## For a language with an openings.tsv. Any of the three parts may be empty.

opening-name-order = { $names } { $noun } { $traits }
opening-name-with = with { $name }
