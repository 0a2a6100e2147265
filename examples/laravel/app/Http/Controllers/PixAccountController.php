<?php

namespace App\Http\Controllers;

use Illuminate\Http\JsonResponse;
use Illuminate\Http\Request;

class PixAccountController extends Controller
{
    public function index(Request $request): JsonResponse
    {
        return $this->ok($request->user()->pixAccounts);
    }

    public function store(Request $request): JsonResponse
    {
        $fields = $request->validate([
            'holder_name' => 'required|string|max:80',
            'cpf' => 'required|string|digits:11',
            'pix_key_type' => 'required|string|in:CPF,CNPJ,PHONE,EMAIL,EVP',
            'pix_key' => 'required|string|max:77',
        ]);

        return $this->ok($request->user()->pixAccounts()->create($fields), 201);
    }
}
