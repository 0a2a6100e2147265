<?php

namespace App\Exceptions;

use Exception;
use Illuminate\Http\JsonResponse;

/** A well-formed request that the casino turns down. The wallet does so with HTTP 200. */
class Refusal extends Exception
{
    public function __construct(string $text, private int $status = 400)
    {
        parent::__construct($text);
    }

    public function render(): JsonResponse
    {
        return response()->json(['ok' => false, 'error' => ['text' => $this->getMessage()]], $this->status);
    }
}
