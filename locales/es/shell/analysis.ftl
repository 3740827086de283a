analysis-reserve = { $amount ->
        [one] { $amount } { $unit-one }
       *[other] { $amount } { $unit }
    }
