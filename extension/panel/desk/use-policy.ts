import { useQuery } from '@tanstack/react-query';
import { managedPolicy } from '../../messages/managed-policy';

export const usePolicy = () => useQuery({ queryKey: ['policy'], queryFn: managedPolicy }).data;
