<?php

namespace App\Models;

class Withdrawal extends Order
{
    public const PREFIX = 'SQ';

    public const OPEN = 'in_review';

    public const CREDITED = 'rejected';
}
