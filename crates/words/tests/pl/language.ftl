language-name = Polski
number-decimal = { $whole },{ $tenths }
