heddle_test(translations unit LINK heddle::language heddle::testsupport NEEDS heddlectl)
